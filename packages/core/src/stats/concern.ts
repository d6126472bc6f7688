import { compareText, counted } from '../text/index.ts';

export const EXAMPLES = 3;

export type ConcernKind = 'waiting' | 'disputed' | 'tests_failed' | 'strayed' | 'stale' | 'untested';

export interface ConcernExample {
  title: string;
  detail: string | null;
  at: string | null;
  taskId: string | null;
  traceId: string | null;
  requirementId: string | null;
}

/** Things of one kind that a person should look at. */
export interface Concern {
  kind: ConcernKind;
  count: number;
  /** A sentence that holds the count. */
  text: string;
  /** The first few. */
  examples: ConcernExample[];
}

export type Example = Pick<ConcernExample, 'title'> & Partial<ConcernExample>;

const TEXTS: Record<ConcernKind, (count: number) => string> = {
  waiting: (n) => `${counted(n, 'item')} in the pipeline ${n === 1 ? 'waits' : 'wait'} for a person`,
  disputed: (n) => `${counted(n, 'record')} ${n === 1 ? 'is' : 'are'} disputed`,
  tests_failed: (n) => `In ${counted(n, 'task')} the last recorded test run failed`,
  strayed: (n) => `${counted(n, 'task')} strayed from ${n === 1 ? 'its' : 'their'} declared scope`,
  stale: (n) => `${counted(n, 'requirement')} changed after ${n === 1 ? 'its' : 'their'} code or tests`,
  untested: (n) => `${counted(n, 'requirement')} ${n === 1 ? 'has' : 'have'} code and no test`,
};

export function concern(kind: ConcernKind, all: readonly Example[], count = all.length): Concern[] {
  const blank = { detail: null, at: null, taskId: null, traceId: null, requirementId: null };
  const examples = all.slice(0, EXAMPLES).map((example) => ({ ...blank, ...example }));
  return count === 0 ? [] : [{ kind, count, text: TEXTS[kind](count), examples }];
}

export const newestFirst = (a: Example, b: Example): number => compareText(b.at ?? '', a.at ?? '');
