import { goalsOfTurns, titleAt } from '../goals/index.ts';
import { type CommitMessage, type Context, getMap, type ShareLevel } from '../ports/index.ts';
import { fileClues, type Reason, reasonsFor, stepsBehind } from '../reasons/index.ts';
import type { RevisionRecord, TraceRecord } from '../records/index.ts';
import type { ReviewGroup } from '../review/index.ts';

const MAX_TASK_STORIES = 8;
const LOGGED_STEPS = 4;

/** One goal, as a description tells it. */
export interface Story {
  /** Null for steps that were logged outside any turn. */
  title: string | null;
  /** What the whole description may be called after it. */
  headline: string | null;
  request: string | null;
  reasons: Reason[];
  /** Those that are mostly its own, oldest first, and the one that speaks best for it. */
  commits: CommitMessage[];
  main: CommitMessage | null;
  paths: string[];
  /** Whether some words name a figure that the branch later changed. */
  isOutdated(text: string): boolean;
}

export function branchStories(groups: readonly ReviewGroup[], isOutdated: Story['isOutdated']): Story[] {
  const size = ({ files }: ReviewGroup): number =>
    files.reduce((sum, { generated, added, removed }) => sum + (generated ? 0 : added + removed), 0);
  return groups
    .filter(({ kind, ownCommits }) => kind !== 'unexplained' || ownCommits.length > 0)
    .sort((a, b) => size(b) - size(a))
    .map(({ kind, title, request, reasons, commits, ownCommits, files }) => {
      const main = commits.find(({ commit }) => commit.sha === ownCommits[0]) ?? null;
      return {
        isOutdated,
        title: kind === 'unexplained' ? `Not recorded: ${main?.commit.subject}` : title,
        headline: kind === 'unexplained' ? (main?.commit.subject ?? null) : title,
        request,
        reasons,
        commits: commits.filter(({ commit }) => ownCommits.includes(commit.sha)),
        main,
        paths: files.map(({ path }) => path),
      };
    });
}

/** A task has no diff to go by, so each of its goals counts for the edits that it made there. */
export async function taskStories(
  ctx: Context,
  traces: readonly TraceRecord[],
  revisions: readonly RevisionRecord[],
  level: ShareLevel,
): Promise<Story[]> {
  const goals = await goalsOfTurns(ctx, new Set([...traces, ...revisions].flatMap(({ turn_id }) => turn_id ?? [])));
  const keyOf = ({ turn_id }: { turn_id: string | null }): string => goals.get(turn_id ?? '')?.id ?? '';
  const keys = new Set((revisions.length > 0 ? revisions : traces).map(keyOf));
  const parts = [...keys]
    .map((key) => ({ key, edits: revisions.filter((each) => keyOf(each) === key) }))
    .sort((a, b) => b.edits.length - a.edits.length)
    .slice(0, MAX_TASK_STORIES);
  const openers = await getMap(ctx.store, 'trace', parts.map(({ key }) => key).filter(Boolean));
  return Promise.all(
    parts.map(async ({ key, edits }): Promise<Story> => {
      const goal = [...goals.values()].find(({ id }) => id === key);
      const own = traces.filter((each) => keyOf(each) === key);
      const title = goal ? titleAt(goal, level) : null;
      const paths = [...new Set(edits.map(({ artifact_path }) => artifact_path))];
      const editors = stepsBehind(edits.map((revision) => ({ revision, lines: 1 })));
      const spoken = own.filter(({ reasoning_text }) => reasoning_text).slice(-LOGGED_STEPS);
      const steps = editors.length > 0 ? editors : spoken.map(({ id }) => ({ id, weight: 1 }));
      const clues = [
        [goal?.title ?? '', 1] as [string, number],
        ...paths.slice(0, 5).flatMap((path) => fileClues(path)),
      ];
      const reasons = await reasonsFor(ctx, { steps, commits: [], paths, clues }, { level });
      const prompt = (openers.get(key) ?? own.find((each) => each.prompt))?.prompt ?? null;
      return {
        title,
        headline: title,
        request: level === 'prompts' ? prompt : null,
        reasons,
        commits: [],
        main: null,
        isOutdated: () => false,
        paths,
      };
    }),
  );
}
