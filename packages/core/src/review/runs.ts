import { type Context, findAll, type Match } from '../ports/index.ts';
import { type TestRun, testRunsIn } from '../queries/index.ts';
import { CHECK_STATUSES } from '../records/index.ts';
import type { BranchWork } from './branch.ts';

/**
 * The agents' test runs since the branch's first edit: those of its goals, and those that its sessions made before its
 * last commit, since "now run the tests" may be taken for a goal of its own.
 */
export async function branchRuns({ store }: Context, { branch, parts }: BranchWork): Promise<TestRun[]> {
  const gte = parts[0]?.revisions[0]?.created_at;
  if (gte === undefined) return [];
  const sessions = new Set(parts.flatMap(({ revisions }) => revisions.flatMap(({ session_id }) => session_id ?? [])));
  const tasks = new Set(parts.flatMap(({ taskIds }) => taskIds));
  const ran: Match<'trace'> = { test_statuses: { in: CHECK_STATUSES } };
  const where: Match<'trace'>[] = [
    { ...ran, turn_id: { in: parts.flatMap(({ turnIds }) => turnIds) }, timestamp: { gte } },
    { ...ran, session_id: { in: [...sessions] }, task_id: { in: [...tasks] }, timestamp: { gte, lte: branch.until } },
  ];
  const found = await Promise.all(where.map((each) => findAll(store, { from: 'trace', where: each })));
  return testRunsIn([...new Map(found.flat().map((trace) => [trace.id, trace])).values()]);
}
