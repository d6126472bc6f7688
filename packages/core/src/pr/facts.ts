import { redactedAgain } from '../append/index.ts';
import { type RecordedResults, recordedResults } from '../evidence/index.ts';
import type { Head } from '../ledger/index.ts';
import { type Context, findAll, getMap, type ShareLevel } from '../ports/index.ts';
import { fileClues, promptGuard, type Reason, reasonsFor } from '../reasons/index.ts';
import { type Linker, linker } from './links.ts';
import type { TestResult } from './test-results.ts';
import type { Work } from './work.ts';

export const MOST_EXPLAINED = 10;

export interface TaskFacts {
  id: string;
  /** The one that it was started with. */
  title: string | null;
  epicId: string | null;
  results: RecordedResults | null;
}

/** All that a description may say, already held to the sharing level. */
export interface Facts extends Work {
  level: ShareLevel;
  tasks: TaskFacts[];
  /** By path, what the agent said as it changed an unexpected file. */
  excuses: Map<string, Reason>;
  /** Whether the words of a declaration would give away what the level keeps back. */
  withheld(words: string): boolean;
  tests: readonly TestResult[];
  head: Head;
  link: Linker;
  linked: boolean;
}

export async function gatherFacts(
  ctx: Context,
  work: Work,
  level: ShareLevel,
  tests: readonly TestResult[],
): Promise<Facts> {
  const again = <T>(value: T): T => redactedAgain(value, ctx.rules);
  return {
    ...work,
    title: again(work.title),
    stories: work.stories.map((story) => ({ ...story, title: again(story.title) })),
    files: work.files.map((file) => ({ ...file, goal: again(file.goal), lineage: again(file.lineage) })),
    scopes: again(work.scopes),
    level,
    tasks: again(await taskFacts(ctx, work.taskIds, level)),
    excuses: await excusesFor(ctx, work, level),
    withheld: await guardFor(ctx, work, level),
    tests,
    head: await ctx.store.head(),
    link: linker(ctx),
    linked: ctx.rules.publicUrl !== null,
  };
}

async function taskFacts(ctx: Context, taskIds: readonly string[], level: ShareLevel): Promise<TaskFacts[]> {
  const rows = await getMap(ctx.store, 'task', taskIds);
  const starts = await findAll(ctx.store, { from: 'task_event', where: { task_id: { in: taskIds }, event: 'start' } });
  const tasks: TaskFacts[] = [];
  for (const id of taskIds) {
    const stated = starts.find(({ task_id, title }) => task_id === id && title)?.title ?? null;
    const title = level === 'lineage' ? null : stated;
    tasks.push({ id, title, epicId: rows.get(id)?.epic_id ?? null, results: await recordedResults(ctx, id) });
  }
  return tasks;
}

async function excusesFor(ctx: Context, { scopes }: Work, level: ShareLevel): Promise<Map<string, Reason>> {
  const excuses = new Map<string, Reason>();
  for (const { path, trace_id: id } of scopes.flatMap(({ strays }) => strays).slice(0, MOST_EXPLAINED)) {
    const subject = { steps: id ? [{ id, weight: 1 }] : [], commits: [], paths: [path], clues: fileClues(path) };
    const own = (await reasonsFor(ctx, subject, { level })).find(
      ({ role, traceId }) => role === 'agent' && traceId === id,
    );
    if (own) excuses.set(path, own);
  }
  return excuses;
}

async function guardFor({ store }: Context, { scopes, taskIds }: Work, level: ShareLevel): Promise<Facts['withheld']> {
  if (level !== 'reasoning' || scopes.length === 0) return () => level === 'lineage';
  const asked = await findAll(store, { from: 'trace', where: { task_id: { in: taskIds }, has_prompt: true } });
  return promptGuard(asked.flatMap(({ prompt }) => prompt ?? []));
}
