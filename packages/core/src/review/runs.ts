import { type Context, findAll, findRows, type Match, type ShareLevel } from '../ports/index.ts';
import { type TestRun, testRunsIn } from '../queries/index.ts';
import { CHECK_STATUSES, type RevisionRecord, wordlessCheck } from '../records/index.ts';
import type { BranchWork } from './branch.ts';

/**
 * The agents' test runs: those of the branch's goals, and those that its sessions made for its tasks while it was
 * worked on, since "now run the tests" may be taken for a goal of its own.
 */
export async function branchRuns({ store }: Context, { branch, parts, isElsewhere }: BranchWork): Promise<TestRun[]> {
  const gte = parts[0]?.revisions[0]?.created_at;
  if (gte === undefined) return [];
  const sessions = new Set(parts.flatMap(({ revisions }) => revisions.flatMap(({ session_id }) => session_id ?? [])));
  const tasks = new Set([...parts.flatMap(({ taskIds }) => taskIds), ...(branch.name ? [branch.name] : [])]);
  const ran: Match<'trace'> = { test_statuses: { in: CHECK_STATUSES } };
  const where: Match<'trace'>[] = [
    { ...ran, turn_id: { in: parts.flatMap(({ turnIds }) => turnIds) } },
    { ...ran, session_id: { in: [...sessions] }, task_id: { in: [...tasks] }, timestamp: { gte, lte: branch.until } },
  ];
  const found = await Promise.all(where.map((each) => findAll(store, { from: 'trace', where: each })));
  // Once the session has gone on to edit something else, its runs no longer test this head.
  const [next] = await findRows(store, {
    from: 'revision',
    where: { session_id: { in: [...sessions] }, created_at: { gte: branch.until } },
    order: ['created_at'],
    limit: 1,
  });
  return testRunsIn(
    [...new Map(found.flat().map((trace) => [trace.id, trace])).values()].filter((step) => !isElsewhere(step)),
  ).filter(({ started_at }) => !next || started_at < next.created_at);
}

/** A run from before the first edit says nothing of the work. */
export function runsSince(first: RevisionRecord | undefined, runs: readonly TestRun[], level: ShareLevel): TestRun[] {
  return runs
    .filter(({ trace }) => first && (trace.timestamp >= first.created_at || trace.id === first.cot_trace_id))
    .map((run) => (level === 'lineage' ? { ...run, ...wordlessCheck(run) } : run));
}

/** Such as "41 passed, 1 failed". */
export function verdictOf({ status, passed, failed, skipped }: TestRun): string {
  if (status === 'unknown') return 'result not recorded';
  const counts = Object.entries({ passed, failed, skipped }).flatMap(([word, count]) =>
    count ? `${count} ${word}` : [],
  );
  const isTold = status === 'passed' ? passed : failed;
  return (isTold ? counts : [status, ...counts]).join(', ');
}

/** Each runner's last run, where that failed. Another runner's pass doesn't mend it, but a run of unknown kind may have. */
export function openFailures(runs: readonly TestRun[]): TestRun[] {
  return runs.filter(
    ({ status, runner }, i) =>
      status === 'failed' && runs.slice(i + 1).every((later) => runner && later.runner && later.runner !== runner),
  );
}

/** The last run of each command, oldest first. */
export function lastRuns(runs: readonly TestRun[]): TestRun[] {
  const last = new Map(runs.map((run) => [run.command, run]));
  return runs.filter((run) => last.get(run.command) === run);
}
