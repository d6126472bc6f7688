import { type Context, type Find, findRows, type Group, getMap } from '../ports/index.ts';
import { type TestRun, testRunsIn } from '../queries/index.ts';
import { CHECK_STATUSES, type GoalRow } from '../records/index.ts';
import { type Period, within } from './period.ts';
import { rowCount } from './spending.ts';
import { sumOf, TOKEN_FIELDS, type Tokens, tokensOf } from './tokens.ts';

const ACTIVE_FOR_MS = 10 * 60_000;
/** The last of them may have tested another repository. */
const TESTING_STEPS = 5;

/** `edited` doesn't mean uncommitted: nothing records a commit that a person makes. */
export type GoalState = 'active' | 'committed' | 'edited' | 'discussed';

export interface Standing {
  state: GoalState;
  lastTestRun: TestRun | null;
  tokens: Tokens;
}

export async function recentGoals({ store }: Context, period: Period, first?: number | null): Promise<GoalRow[]> {
  const where = { updated_at: within(period) };
  return findRows(store, { from: 'goal', where, order: ['updated_at'], descending: true, limit: rowCount(first) });
}

/** Where each goal stands, in three reads however many there are. */
export async function standings(
  { store, now }: Context,
  goals: readonly Pick<GoalRow, 'turn_ids' | 'commits' | 'updated_at'>[],
): Promise<Standing[]> {
  const where = { turn_id: { in: goals.flatMap(({ turn_ids }) => turn_ids) } };
  const testing = goals.map(
    ({ turn_ids }): Find<'trace'> => ({
      from: 'trace',
      where: { turn_id: { in: turn_ids }, test_statuses: { in: CHECK_STATUSES } },
      order: ['timestamp'],
      descending: true,
      limit: TESTING_STEPS,
    }),
  );
  const [groups, tests, committing] = await Promise.all([
    store.aggregate([
      { from: 'trace', where, by: ['turn_id'], sum: TOKEN_FIELDS },
      { from: 'revision', where, by: ['turn_id'], max: ['created_at'] },
    ]),
    store.find(testing),
    getMap(
      store,
      'trace',
      goals.flatMap(({ commits }) => commits.at(-1)?.trace_id ?? []),
    ),
  ]);
  const [spent, edits] = groups.map((turns) => new Map(turns.map((turn) => [turn.key[0], turn])));
  return goals.map(({ turn_ids, commits, updated_at }, i) => {
    const own = (turns?: Map<unknown, Group>): Group[] => turn_ids.flatMap((id) => turns?.get(id) ?? []);
    const lastEdit = own(edits)
      .map(({ max }) => String(max[0]))
      .sort()
      .at(-1);
    const commit = committing.get(commits.at(-1)?.trace_id ?? '');
    // One command may edit a file and commit it, and the edit is dated when the command ends.
    const committedAt = commit && Date.parse(commit.timestamp) + (commit.duration_ms ?? 0);
    const isCommitted = committedAt !== undefined && !(committedAt < Date.parse(lastEdit ?? ''));
    const isActive = Math.abs(Date.parse(now()) - Date.parse(updated_at)) < ACTIVE_FOR_MS;
    return {
      state: isActive ? 'active' : isCommitted ? 'committed' : lastEdit ? 'edited' : 'discussed',
      lastTestRun: testRunsIn(tests[i] ?? []).at(-1) ?? null,
      tokens: sumOf(own(spent).map(tokensOf)),
    };
  });
}
