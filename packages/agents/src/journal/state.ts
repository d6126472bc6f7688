import { clientNamed } from '../clients/clients.ts';
import { type CarriedVariables, SPOOL_FORMAT, type SpooledEvent } from '../spool/index.ts';
import type { Edit, Step, Thread } from '../steps/model.ts';
import type { Position } from '../steps/position.ts';
import type { Place } from '../transcripts/format.ts';

/** A command's changes as the disk showed them: in the whole `tree`, or only in the `files` that it names. */
export interface Observation {
  extent: 'tree' | 'files';
  edits: Edit[];
}

/** A step as hooks alone tell it: one call, or one reply. It holds fingerprints and outlines, never code. */
export interface HeardStep {
  step: Step;
  /** For a call that came without an id, what tells it from the others. */
  likeness: string | null;
  /** How much was seen on disk of what its command changed. That outranks what a transcript suggests. */
  observed: Observation['extent'] | null;
  /** The transcript's call that it is, while that call's step may still grow. */
  joinedTo: string | null;
  /** It was made inside a command, whose own report may follow. */
  inCommand?: true;
  /** It has been stored on its own, for want of a transcript. */
  recorded: boolean;
}

/** Files that the agent declared to Throughline's MCP server, which can't tell which session is calling. */
export interface HeardIntent {
  callId: string;
  agentId: string;
  taskId: string;
  traceId: string | null;
  files: string[];
  words: string | null;
  timestamp: string;
}

export interface Settings {
  env: CarriedVariables;
  branch: string | null;
}

export interface Gap {
  from: number;
  to: number | null;
}

/** Where a new process can take up a long session, without reading its transcripts from the top. */
export interface Bookmark {
  /** A hash of all that decided where its steps were placed. */
  basis: string;
  path: string;
  /** Where to start reading. */
  start: Place;
  /** A step that lies well after the offset, how many the file has up to it, and its position. */
  stepId: string;
  count: number;
  position: Position;
  /** A subagent that begins after this time was started by a later step than that one. */
  clearFrom: string;
  /** The subagents that ended before that step, and the sizes of their files. */
  passed: string[];
  passedFiles: Record<string, number>;
  /** The ids up to that step that a provider might use again. */
  plainIds: string[];
  /** The background commands whose end hadn't been heard by then. */
  jobs: string[];
  /** The names of the files outside the repository that a later command might copy in. */
  temporary: string[];
}

/** A journal as it is saved. Times are milliseconds since 1970. */
export interface JournalState {
  format: number;
  agent: string;
  session: string;
  /** The session runs in another repository. Only its steps that touch this one are recorded. */
  visiting: boolean;
  /** The worktrees that it has been in. */
  roots: string[];
  /** The agent's settings and branch, each time that they changed. */
  settings: (Settings & { at: number })[];
  /** When hooks weren't listening: before a resumed session's first event, and from each end to the next event. */
  gaps: Gap[];
  lastAt: number;
  state: 'working' | 'idle' | 'ended';
  /** The last events taken in. After a crash they come again. */
  taken: string[];
  /** For each file, how many of its finished steps are stored. */
  transcripts: Record<string, number>;
  /** The id of the last of those, which shows whether the file has been written anew. Release 0.1.0 kept none. */
  lastStored?: Record<string, string | null>;
  bookmark?: Bookmark | null;
  /** Calls that have been paired by likeness, and can't be paired again. */
  claimed: string[];
  /** What will open the next heard step. */
  prompt: string | null;
  thinking: string | null;
  heard: HeardStep[];
  intents: HeardIntent[];
  /** The task that it last named over MCP. */
  declaredTask: string | null;
}

export function threadOf({ event, at }: SpooledEvent): Thread {
  return {
    client: clientNamed(event.agent).client,
    sessionId: event.session ?? `unnamed-${new Date(at).toISOString().slice(0, 10)}`,
    subagent: event.subagent && { ...event.subagent, startedBy: null },
  };
}

export function newState(first: SpooledEvent): JournalState {
  return {
    format: SPOOL_FORMAT,
    agent: first.event.agent,
    session: threadOf(first).sessionId,
    visiting: first.visiting,
    roots: [],
    settings: [],
    gaps: first.event.resumed ? [{ from: 0, to: first.at }] : [],
    lastAt: first.at,
    state: 'idle',
    taken: [],
    transcripts: {},
    claimed: [],
    prompt: null,
    thinking: null,
    heard: [],
    intents: [],
    declaredTask: null,
  };
}

/** The gap in which a step was taken. Capture may have been off then. A fork's copies carry the fork's own time. */
export function gapOf({ gaps }: JournalState, step: Step): Gap | undefined {
  const time = step.source === 'copy' ? 1 : Date.parse(step.timestamp);
  return gaps.find(({ from, to }) => from < time && time < (to ?? Date.now()));
}

/** The agent's settings when it took a step. Those of a resumed session say nothing about its past. */
export function settingsAt(journal: JournalState, step: Step): Settings {
  const time = Date.parse(step.timestamp);
  const known = journal.settings.findLast(({ at }) => at <= time) ?? journal.settings[0];
  return known && !gapOf(journal, step) ? known : { env: {}, branch: null };
}
