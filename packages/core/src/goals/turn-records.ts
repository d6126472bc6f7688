import { callsOf, type TraceRecord } from '../records/index.ts';

/** Some of a turn's steps or changes, counted. */
export interface Tally {
  task_id: string | null;
  session_id: string | null;
  agent_id: string | null;
  count: number;
  from: string;
  to: string;
}

/** As much of a turn as its digest needs, however many steps it has. */
export interface TurnRecords {
  id: string;
  steps: readonly Tally[];
  edits: readonly (Tally & { path: string })[];
  opener: TraceRecord | null;
  /** In order of time. */
  landmarks: readonly TraceRecord[];
  /** The last step of the thread that opened it. */
  last: TraceRecord | null;
  /** The steps that its later, bare prompts answered. */
  answered: ReadonlyMap<string, TraceRecord>;
}

/** Branches that all work passes through, and so name none of it. */
export const SHARED_BRANCHES = /^(?:main|master|HEAD|develop|dev|trunk)$/;

/** The replies that its later prompts answered, as far as those came by a time. */
export function answersIn({ id, opener, landmarks, answered }: TurnRecords, until?: string): TraceRecord[] {
  return landmarks
    .filter((step) => step.id !== id && step.prompt_trace_id === step.id && step.timestamp <= (until ?? step.timestamp))
    .flatMap((step) => answered.get(step.parent_trace_id ?? '') ?? [])
    .filter((step) => step.turn_id === id && step.agent_id === opener?.agent_id && callsOf(step).length === 0);
}
