import type { Json, JsonObject } from '@throughline/core/records';

export type Environment = Readonly<Record<string, string | undefined>>;

export type HookMoment =
  'start' | 'prompt' | 'thought' | 'reply' | 'before' | 'after' | 'subagent-end' | 'turn-end' | 'end' | 'other';

export interface HookCall {
  /** Null where the client sends none. */
  id: string | null;
  /** The shell call that this one was made inside. */
  parentId: string | null;
  name: string;
  input: JsonObject;
  response: Json;
  /** Only a shell call has one. */
  command: string | null;
  failed: boolean;
  durationMs: number | null;
}

/** One payload, in words that are the same for every client. */
export interface Happening {
  moment: HookMoment;
  /** The client's own name for the event. */
  name: string | null;
  /** A start that goes on from an earlier conversation. */
  resumed: boolean;
  session: string | null;
  subagent: { id: string; type: string | null } | null;
  cwd: string | null;
  /** The folders that an editor has open, the main one first. */
  workspace: string[];
  /** Each transcript file that the payload names. */
  transcripts: string[];
  model: string | null;
  /** The prompt, thought or reply. */
  text: string | null;
  call: HookCall | null;
}

export interface HookEvent extends Happening {
  /** The name of the agent that sent it. */
  agent: string;
}

export interface HookReader {
  recognises(payload: JsonObject): boolean;
  read(payload: JsonObject): Happening;
  /** Where payloads don't name the session's transcript: its address, given the agent's own environment. */
  transcriptOf: ((session: string, env: Environment) => string) | null;
  /** The variable that holds the folder that the session started in, where `cwd` may not. */
  projectVariable: string | null;
  /** For an agent that also runs another's hooks: its own files. Where one has ours, each event would come twice. */
  ownSettings: ((root: string, env: Environment) => string[]) | null;
  /** What a hook prints so that the agent reads a warning. */
  advice(warning: string, eventName: string | null): JsonObject;
  /**
   * For an agent that reads no answer `after` some events. It then tells of those calls again, `with` these tool
   * names, to a hook that is run with `--warn`. That one only hands the warning over.
   */
  lateAdvice: { after: readonly string[]; with: readonly string[] } | null;
}
