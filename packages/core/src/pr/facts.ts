import { type RecordedResults, recordedResults } from '../evidence/index.ts';
import type { Head } from '../ledger/index.ts';
import { type Lineage, workLineages } from '../lineage/index.ts';
import { introducingCommits } from '../lines/index.ts';
import { type Context, findAll, getMap, type ShareLevel } from '../ports/index.ts';
import { promptGuard } from '../reasons/index.ts';
import { type ScopeReport, scopeReport } from '../scope/index.ts';
import { compareText } from '../text/index.ts';
import { type Linker, linker } from './links.ts';
import { type Guard, type Summary, summarise } from './summary.ts';
import type { TestResult } from './test-results.ts';
import type { ChangedFile, Work } from './work.ts';

export interface TaskFacts {
  id: string;
  /** Null where it would give away a prompt. */
  title: string | null;
  epicId: string | null;
  report: ScopeReport;
  results: RecordedResults | null;
}

/** All that a description may say, already held to the sharing level. */
export interface Facts extends Omit<Work, 'files'> {
  level: ShareLevel;
  sha: string | null;
  tasks: TaskFacts[];
  files: (ChangedFile & { lineage: Lineage })[];
  summary: Summary | null;
  /** For any other words of an agent. */
  withheld: Guard;
  prompts: string[];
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
  const head = await ctx.store.head();
  const lineages = await workLineages(ctx, work.files);
  const withoutPrompts = (lineage: Lineage): Lineage => ({
    ...lineage,
    chain: lineage.chain.map((each) => (each.path === null ? { ...each, title: null } : each)),
  });
  const withheld =
    level === 'reasoning' ? promptGuard(work.traces.flatMap(({ prompt }) => prompt ?? [])) : () => level === 'lineage';
  const openers = work.traces.filter(({ id, turn_id }) => turn_id === id);
  return {
    ...work,
    level,
    sha: work.branch?.head.sha ?? (await lastSha(ctx, work)),
    tasks: await taskFacts(ctx, work.taskIds, level),
    files: work.files.map((file, i) => {
      const lineage = lineages[i] as Lineage;
      return { ...file, lineage: level === 'prompts' ? lineage : withoutPrompts(lineage) };
    }),
    summary: level === 'lineage' ? null : summarise(work.traces, withheld),
    withheld,
    prompts: level === 'prompts' ? openers.flatMap(({ prompt }) => prompt ?? []) : [],
    tests,
    head,
    link: linker(ctx),
    linked: ctx.rules.publicUrl !== null,
  };
}

/** The commit that holds the task's last change, else the last commit that its records name. */
async function lastSha(ctx: Context, { files, traces }: Work): Promise<string | null> {
  const revisions = files.flatMap((file) => file.revisions).sort((a, b) => compareText(a.created_at, b.created_at));
  const [commit] = await introducingCommits(ctx, revisions.slice(-1));
  return commit?.sha ?? [...traces, ...revisions].findLast(({ git_sha }) => git_sha)?.git_sha ?? null;
}

async function taskFacts(ctx: Context, taskIds: readonly string[], level: ShareLevel): Promise<TaskFacts[]> {
  const rows = await getMap(ctx.store, 'task', taskIds);
  const starts = await findAll(ctx.store, { from: 'task_event', where: { task_id: { in: taskIds }, event: 'start' } });
  const tasks: TaskFacts[] = [];
  for (const id of taskIds) {
    const stated = starts.find(({ task_id, title }) => task_id === id && title)?.title ?? null;
    const [report, results] = await Promise.all([scopeReport(ctx, id), recordedResults(ctx, id)]);
    const title = level === 'prompts' ? (rows.get(id)?.title ?? stated) : level === 'reasoning' ? stated : null;
    tasks.push({ id, title, epicId: rows.get(id)?.epic_id ?? null, report, results });
  }
  return tasks;
}
