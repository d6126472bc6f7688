import { type Lineage, workLineages } from '../lineage/index.ts';
import { introducingCommits } from '../lines/index.ts';
import { declarationsBehind, type OriginNote, originNotes } from '../origins/index.ts';
import { type Context, findAll, type ShareLevel } from '../ports/index.ts';
import { type TestRun, testRunsIn } from '../queries/index.ts';
import { type Change, isLoggedStep, type RevisionRecord, wordlessCheck } from '../records/index.ts';
import { heldTo, type Note } from '../review/index.ts';
import { type Judgement, type Stray, scopeReport } from '../scope/index.ts';
import { compareText } from '../text/index.ts';
import { type Story, taskStories } from './stories.ts';

export interface ChangedFile {
  path: string;
  change: Change;
  /** Oldest first. Empty where only a logged step names the file. */
  revisions: RevisionRecord[];
  agentIds: string[];
  lineage: Lineage;
  /** The title of the goal that changed it most. */
  goal: string | null;
}

export interface JudgedWork {
  title: string;
  scope: Omit<Judgement, 'strays'> & { self_reported?: boolean };
  /** The first change to each unexpected file. */
  strays: Omit<Stray, 'late' | 'held_to'>[];
  unrecorded: boolean;
}

/** What a description covers, a task or a branch, held to the sharing level. */
export interface Work {
  title: string;
  /** In the order in which they began. */
  taskIds: string[];
  agentIds: string[];
  sha: string | null;
  /** The largest first. */
  stories: Story[];
  files: ChangedFile[];
  /** Files in the branch's diff that no record accounts for. */
  unexplained: string[];
  scopes: JudgedWork[];
  runs: TestRun[];
  notes: Note[];
  origins: OriginNote[];
  shallow: boolean;
}

export function agentsOf(revisions: readonly RevisionRecord[]): string[] {
  return [...new Set(revisions.flatMap((each) => each.source_agent_id ?? []))];
}

/** One task's work, whether or not a checkout holds it. */
export async function taskWork(ctx: Context, taskId: string, level: ShareLevel): Promise<Work> {
  const [traces, revisions, report] = await Promise.all([
    findAll(ctx.store, { from: 'trace', where: { task_id: taskId }, order: ['timestamp', 'step_number'] }),
    findAll(ctx.store, { from: 'revision', where: { task_id: taskId }, order: ['created_at'] }),
    scopeReport(ctx, taskId),
  ]);
  const byPath = new Map<string, RevisionRecord[]>();
  for (const revision of revisions) {
    const former = revision.previous_path ?? revision.artifact_path;
    const history = byPath.get(former) ?? [];
    history.push(revision);
    byPath.delete(former);
    byPath.set(revision.artifact_path, history);
  }
  const changed = new Map([...byPath].map(([path, own]) => [path, { path, revisions: own, agentIds: agentsOf(own) }]));
  for (const { files_actual, agent_id } of traces.filter(isLoggedStep)) {
    for (const path of files_actual)
      if (!changed.has(path)) changed.set(path, { path, revisions: [], agentIds: [agent_id] });
  }
  const files = [...changed.values()].sort((a, b) => compareText(a.path, b.path));
  const [lineages, stories, [commit]] = await Promise.all([
    workLineages(ctx, files),
    taskStories(ctx, traces, revisions, level),
    introducingCommits(ctx, revisions.slice(-1)),
  ]);
  const origins = await originNotes(ctx, {
    trace: traces.map(({ id }) => id),
    revision: revisions.map(({ id }) => id),
    declaration: await declarationsBehind(
      ctx,
      files.map(({ path }, i) => ({ path, lineage: lineages[i] as Lineage })),
    ),
  });
  const { scope, edits, verdict } = report;
  const strays = edits.filter(({ path }) => scope?.files_unexpected.includes(path));
  return {
    title: taskId,
    taskIds: [taskId],
    agentIds: [...traces.map(({ agent_id }) => agent_id), ...agentsOf(revisions)],
    sha: commit?.sha ?? [...traces, ...revisions].findLast(({ git_sha }) => git_sha)?.git_sha ?? null,
    stories,
    files: files.map((file, i) => ({
      ...file,
      change: netChange(file.revisions),
      lineage: heldTo(level, lineages[i] as Lineage),
      goal: stories.find(({ paths }) => paths.includes(file.path))?.title ?? null,
    })),
    unexplained: [],
    scopes: scope ? [{ title: taskId, scope, strays, unrecorded: verdict === 'unrecorded' }] : [],
    runs: testRunsIn(traces).map((run) => (level === 'lineage' ? { ...run, ...wordlessCheck(run) } : run)),
    notes: [],
    origins,
    shallow: false,
  };
}

function netChange(revisions: readonly RevisionRecord[]): Change {
  if (revisions.at(-1)?.change === 'deleted') return 'deleted';
  if (revisions[0]?.change === 'created') return 'created';
  return revisions.some(({ change }) => change === 'renamed') ? 'renamed' : 'modified';
}
