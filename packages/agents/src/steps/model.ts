import type { TextEdit } from '@throughline/core/lines';
import type { Change, Fingerprints, Kept } from '@throughline/core/records';

/** One line of work in a session: the main agent's, or one subagent's. */
export interface Thread {
  /** Its profile's `client`, such as `claude-code`. */
  client: string;
  /** For a subagent, the session that it works for. */
  sessionId: string;
  subagent: Subagent | null;
}

export interface Subagent {
  id: string;
  type: string | null;
  /** The id of the call that started it, where its own file says so. */
  startedBy: string | null;
}

/** One change to a file. Paths are as the client wrote them: absolute, or relative to the call's folder. */
export interface Edit {
  path: string;
  change: Change;
  previousPath: string | null;
  /** New text whose predecessor is unknown. Like `patch` and `replacements`, it is fingerprinted and never stored. */
  added: string | null;
  /** Whether `added` is all of the file. */
  wholeFile: boolean;
  /** Hunk lines, with `@@` between hunks. */
  patch?: string[];
  replacements?: TextEdit[];
  /** For a change that was seen on disk, whose text wasn't kept. */
  fingerprints?: Fingerprints | null;
  /** Other agents whose commands overlapped this one. */
  ambiguousWith?: string[];
}

/** What an agent said about its task, as opposed to what it did. */
export type Statement =
  { kind: 'plan' | 'todo'; words: string } | { kind: 'start'; taskId: string; epicId: string | null } | { kind: 'end' };

export type CallOutcome = 'succeeded' | 'failed' | 'rejected' | 'unknown';

/** What a shell command or an MCP tool gave back. Only what `output/keeper.ts` finds in it is stored. */
export interface Output {
  text: string;
  /** False where the command is still running or was stopped, so that more could have come. */
  ended: boolean;
  /** The client's name for a command that outlives its call: on the call that starts it, and on each that waits for it. */
  job?: string | null;
  /** How the command ended, where that isn't how the call did. */
  exit?: CallOutcome;
}

/** Some providers number their calls anew in each reply, so one id may have many uses in a thread. */
export interface Use {
  /** How many came before. */
  number: number;
  /** When the step with the next one began, once that has been read. */
  until: string | null;
}

export interface Call {
  /** The client's own id, which its hooks send too. */
  id: string;
  use?: Use | undefined;
  tool: string;
  outcome: CallOutcome;
  /** A shell command's whole text. Only an outline of it is stored. */
  command: string | null;
  /** A few words on what the call is for: a description, a search pattern, an address. */
  subject: string | null;
  /** The folder that it ran in, where that isn't the step's. */
  cwd: string | null;
  reads: string[];
  /** The files that it set out to change, whether or not it did. */
  targets: string[];
  /** Only changes that are known to have happened. Each becomes a revision. */
  edits: Edit[];
  statements: Statement[];
  /** The subagent that it started, where the result says so. */
  startedAgent: string | null;
  /** What tells it from a call of the same tool on files of the same name, where hooks send no ids. */
  signature?: string;
  /** When its result came. */
  endedAt: string | null;
  output?: Output | null;
  /** A plan that it put to the person. */
  proposal?: string | null;
  /** What it told a subagent. */
  brief?: string | null;
  /** What the person answered to its questions. */
  answers?: { question: string | null; answer: string }[];
  /** What is left of the four above in a journal, which holds no code. */
  kept?: Partial<Kept>;
}

export interface Usage {
  output: number | null;
  input: number | null;
  cacheRead: number | null;
  cacheWrite: number | null;
  reasoning: number | null;
}

/** One model reply with its tool calls. */
export interface Step {
  /** The same in every reading of this reply, a forked session's included. */
  id: string;
  /** Whether the client gave it none, so that another tool's copy of the transcript may lead to another. */
  idIsMadeUp: boolean;
  /** Its first call's id, where the client's hooks send that. Hooks know no reply's id, so this names the trace. */
  knownBy: string | null;
  /** Whether a first call may yet come, which would change `knownBy`. */
  unsettled: boolean;
  thread: Thread;
  /** Its own transcript outranks a fork's copy, whose times are the fork's, and that outranks hook payloads alone. */
  source: 'transcript' | 'copy' | 'hook';
  timestamp: string;
  durationMs: number | null;
  clientVersion: string | null;
  model: string | null;
  cwd: string | null;
  gitBranch: string | null;
  gitSha: string | null;
  /** What a person, or for a subagent its parent, said since the step before. */
  prompt: string | null;
  /** Where the person went back since the step before: the steps from this time on are off its line of work. */
  rewoundTo?: string | null;
  /** A plan that the person approved and that came with the prompt. */
  plan: string | null;
  /** A plan that the reply itself puts to the person, where the client has no tool for that. */
  proposal?: string | null;
  thinking: string | null;
  text: string | null;
  usage: Usage | null;
  calls: Call[];
}

/** A call as a transcript or a hook's payload gives it. */
export interface RawCall {
  id: string;
  tool: string;
  input: unknown;
  result: unknown;
  /** The result as the model read it, where `result` is something else. */
  output?: string;
  outcome: CallOutcome;
}

// On Node 20, an object that opens with a spread and then gains a field has a shape all its own, and every function
// that reads it is several times slower. So these two set each field that their copies are given later.

/** A step in which whatever isn't given is unknown. */
export function newStep(given: Pick<Step, 'id' | 'thread' | 'timestamp'> & Partial<Step>): Step {
  return {
    idIsMadeUp: false,
    knownBy: null,
    unsettled: false,
    source: 'transcript',
    durationMs: null,
    clientVersion: null,
    model: null,
    cwd: null,
    gitBranch: null,
    gitSha: null,
    prompt: null,
    rewoundTo: null,
    plan: null,
    proposal: null,
    thinking: null,
    text: null,
    usage: null,
    calls: [],
    ...given,
  };
}

/** A call in which whatever isn't given is unknown. */
export function newCall(given: Pick<Call, 'id' | 'tool'> & Partial<Call>): Call {
  return {
    use: undefined,
    outcome: 'unknown',
    command: null,
    subject: null,
    cwd: null,
    reads: [],
    targets: [],
    edits: [],
    statements: [],
    startedAgent: null,
    endedAt: null,
    ...given,
  };
}

export function newEdit(given: Pick<Edit, 'path'> & Partial<Edit>): Edit {
  return { change: 'modified', previousPath: null, added: null, wholeFile: false, ...given };
}
