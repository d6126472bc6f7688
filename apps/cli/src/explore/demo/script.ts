/** One tool call of a made-up agent. */
export type Action =
  | { read: string }
  | { write: string; text: string }
  | { edit: string; from: string; to: string }
  | { run: string; output: string; fails?: true }
  | { plan: string };

export interface Reply {
  thinks?: string;
  says?: string;
  does?: Action[];
}

export interface Turn {
  prompt: string;
  replies: Reply[];
}

export type Agent = 'claude' | 'codex' | 'gemini';

/** Each scene ends in a commit, on `main` unless it names a branch. */
export type Scene = { daysAgo: number; commit: string; branch?: string } & (
  | { agent: Agent; turns: Turn[] }
  | { byHand: Action[] }
);

/** A scene's turns as they were played: with ids, times and what each file held. */
export interface PlayedSession {
  id: string;
  root: string;
  branch: string;
  turns: { id: string; at: string; prompt: string; replies: PlayedReply[] }[];
}

export interface PlayedReply extends Omit<Reply, 'does'> {
  id: string;
  at: string;
  tokens: number;
  calls: PlayedCall[];
}

export interface PlayedCall {
  id: string;
  at: string;
  action: Action;
  /** The absolute path of the file that it reads or changes, and its text before and after. */
  path: string;
  before: string;
  after: string;
}

/** A change as a diff's lines. */
export function diffLines(from: string, to: string): string[] {
  const marked = (mark: string, text: string): string[] =>
    text
      ? text
          .replace(/\n$/, '')
          .split('\n')
          .map((line) => mark + line)
      : [];
  return [...marked('-', from), ...marked('+', to)];
}

/** `npm test`, with what Vitest would print. */
export function testRun(passed: number, failure?: { test: string; error: string }): Action {
  const run = 'npm test';
  const summary = (tests: string): string => `      Tests  ${tests}\n   Start at  10:00:00\n   Duration  412ms\n`;
  if (!failure) return { run, output: summary(`${passed} passed (${passed})`) };
  const report = ` FAIL  ${failure.test}\nAssertionError: ${failure.error}\n\n`;
  return { run, output: report + summary(`1 failed | ${passed} passed (${passed + 1})`), fails: true };
}
