import { creditDiff, type DiffCredit, hasAddedLines, requireWorkspace } from '../lines/index.ts';
import { type Branch, type Context, findAll } from '../ports/index.ts';
import type { Change, RevisionRecord, TraceRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';

export interface ChangedFile {
  path: string;
  change: Change;
  /** Oldest first. Empty where only a logged step names the file. */
  revisions: RevisionRecord[];
  agentIds: string[];
}

/** What a description covers. */
export interface Work {
  /** In the order in which they began. */
  taskIds: string[];
  /** Oldest first. */
  traces: TraceRecord[];
  files: ChangedFile[];
  /** Files in the branch's diff that no record accounts for. */
  unexplained: string[];
  branch: Branch | null;
}

function tracesOf(ctx: Context, taskIds: readonly string[]): Promise<TraceRecord[]> {
  return findAll(ctx.store, {
    from: 'trace',
    where: { task_id: { in: taskIds } },
    order: ['timestamp', 'step_number'],
  });
}

function changedFile(path: string, change: Change, revisions: RevisionRecord[]): ChangedFile {
  return { path, change, revisions, agentIds: [...new Set(revisions.flatMap((each) => each.source_agent_id ?? []))] };
}

export async function taskWork(ctx: Context, taskId: string): Promise<Work> {
  const [traces, revisions] = await Promise.all([
    tracesOf(ctx, [taskId]),
    findAll(ctx.store, { from: 'revision', where: { task_id: taskId }, order: ['created_at'] }),
  ]);
  const byPath = new Map<string, RevisionRecord[]>();
  for (const revision of revisions) {
    const former = revision.previous_path ?? revision.artifact_path;
    const history = byPath.get(former) ?? [];
    history.push(revision);
    byPath.delete(former);
    byPath.set(revision.artifact_path, history);
  }
  const files = new Map([...byPath].map(([path, own]) => [path, changedFile(path, netChange(own), own)]));
  for (const { files_actual, agent_id } of traces.filter(({ run }) => run === '')) {
    for (const path of files_actual) {
      if (!files.has(path)) files.set(path, { path, change: 'modified', revisions: [], agentIds: [agent_id] });
    }
  }
  const inOrder = [...files.values()].sort((a, b) => compareText(a.path, b.path));
  return { taskIds: [taskId], traces, files: inOrder, unexplained: [], branch: null };
}

function netChange(revisions: readonly RevisionRecord[]): Change {
  if (revisions.at(-1)?.change === 'deleted') return 'deleted';
  if (revisions[0]?.change === 'created') return 'created';
  return revisions.some(({ change }) => change === 'renamed') ? 'renamed' : 'modified';
}

/** The work behind the branch's diff, found by content, so that a rebase or a squash doesn't lose it. */
export async function branchWork(ctx: Context, base: string, alsoTaskId: string | null): Promise<Work> {
  const branch = await requireWorkspace(ctx).branch(base);
  const credits: DiffCredit[] = [];
  for (const file of branch.files) credits.push(await creditDiff(ctx, file, branch.head));
  const shown = credits.flatMap(({ revisions }) => revisions);
  const belongs = branchMembership(branch, shown, alsoTaskId);
  const files = credits.map(({ file, history, revisions }) => {
    const own = history.filter((each) => revisions.includes(each) || (!hasAddedLines(each) && belongs(each)));
    return changedFile(file.path, file.change, own);
  });

  const revisions = files.flatMap((file) => file.revisions).sort((a, b) => compareText(a.created_at, b.created_at));
  const taskIds = [...new Set([alsoTaskId ?? [], revisions.flatMap((each) => each.task_id ?? [])].flat())];
  const turns = new Set(revisions.flatMap((each) => each.turn_id ?? []));
  // A task may have begun before this branch, or gone on after it.
  const since = [branch.fork?.committedAt ?? '', revisions[0]?.created_at ?? ''].sort()[0] as string;
  const traces = (await tracesOf(ctx, taskIds)).filter(
    ({ turn_id, timestamp, run }) =>
      run === '' || turns.has(turn_id ?? '') || (timestamp >= since && timestamp <= branch.head.committedAt),
  );
  return {
    taskIds,
    traces,
    files: files.filter((file) => file.revisions.length > 0),
    unexplained: files.filter((file) => file.revisions.length === 0).map(({ path }) => path),
    branch,
  };
}

/** For a change with no lines to match, such as a pure removal: whether its task or its commit places it here. */
function branchMembership(
  { name, head, fork, commits }: Branch,
  shown: readonly RevisionRecord[],
  alsoTaskId: string | null,
): (revision: RevisionRecord) => boolean {
  const tasks = new Set([name, alsoTaskId, ...shown.map((revision) => revision.task_id)].filter(Boolean));
  const starts = [fork?.committedAt, commits[0]?.authoredAt, ...shown.map((revision) => revision.created_at)];
  const since = starts.filter(Boolean).sort()[0] ?? '';
  const until = new Date(Date.parse(head.committedAt) + 1_000).toISOString();
  return ({ task_id, git_sha, created_at, tool_call_id }) => {
    const names = (sha: string): boolean => git_sha !== null && git_sha.length >= 7 && sha.startsWith(git_sha);
    if (tool_call_id === null && commits.some(({ sha }) => names(sha))) return true;
    const placed = tasks.has(task_id) || [fork, ...commits].some((commit) => commit && names(commit.sha));
    return placed && created_at >= since && created_at < until;
  };
}
