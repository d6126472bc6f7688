import { ThroughlineError } from '../errors/index.ts';
import { type Context, findAll, findPages, getMap, type Row } from '../ports/index.ts';
import { LINK_BASES, SHORT_SHA, turnSource } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { type Period, within } from './period.ts';
import { shareOf, sizeOf, sumOf, TOKEN_FIELDS, type Tokens, tokensOf } from './tokens.ts';

export const DEFAULT_ROWS = 8;
export const MAX_ROWS = 10_000;

/** Every token of the period is in exactly one of `rows`, `rest` and `unassigned`. */
export interface Spending<Subject> {
  /** Those with the most tokens, in that order. */
  rows: { subject: Subject; tokens: Tokens }[];
  /** How many more there are, and their tokens. */
  restCount: number;
  rest: Tokens;
  unassigned: Tokens;
}

export interface SpendingQuestion extends Period {
  first?: number | null | undefined;
}

/** Tokens by id, with null for those that belong to none. */
type Tally = Map<string | null, Tokens[]>;

function count(tally: Tally, id: string | null, tokens: Tokens): void {
  if (!tally.get(id)?.push(tokens)) tally.set(id, [tokens]);
}

export async function tokensByGoal(ctx: Context, question: SpendingQuestion = {}): Promise<Spending<Row<'goal'>>> {
  const first = rowCount(question.first);
  return ranked(ctx, 'goal', (await goalTally(ctx, question)).tally, first);
}

/** A goal's tokens are shared evenly among the requirements that its own changes serve. */
export async function tokensByRequirement(
  ctx: Context,
  question: SpendingQuestion = {},
): Promise<Spending<Row<'artifact'>>> {
  const first = rowCount(question.first);
  const { tally: goals, goalOf } = await goalTally(ctx, question);
  const served = await requirementsOfGoals(ctx, goalOf);
  const tally: Tally = new Map();
  for (const [goal, parts] of goals) {
    const ids = [...(served.get(goal ?? '') ?? [null])].sort();
    const tokens = sumOf(parts);
    for (const [i, id] of ids.entries()) count(tally, id, shareOf(tokens, i, ids.length));
  }
  return ranked(ctx, 'artifact', tally, first);
}

export function rowCount(first: number | null | undefined): number {
  if (first == null) return DEFAULT_ROWS;
  if (Number.isInteger(first) && first >= 1 && first <= MAX_ROWS) return first;
  throw new ThroughlineError('BAD_INPUT', `Ask for 1 to ${MAX_ROWS} rows.`);
}

async function goalTally({ store }: Context, period: Period): Promise<{ tally: Tally; goalOf: Map<string, string> }> {
  const [spent = [], turns = []] = await store.aggregate([
    { from: 'trace', where: { timestamp: within(period) }, by: ['turn_id'], sum: TOKEN_FIELDS },
    { from: 'turn', by: ['id', 'goal_id'] },
  ]);
  const goalOf = new Map(turns.map(({ key }) => [String(key[0]), String(key[1])]));
  const tally: Tally = new Map();
  for (const turn of spent) count(tally, goalOf.get(turn.key[0] as string) ?? null, tokensOf(turn));
  return { tally, goalOf };
}

/** What a goal's turns cited or followed, else what its commits name. Having read a document is not serving it. */
async function requirementsOfGoals(
  ctx: Context,
  goalOf: ReadonlyMap<string, string>,
): Promise<Map<string, Set<string>>> {
  const serving = { requirements: { not: null }, current: true, contains: false };
  const where = [
    { ...serving, sources: { prefix: turnSource('') } },
    { ...serving, rank: { lte: LINK_BASES.indexOf('commit') } },
  ];
  const [byGoal, byCommit] = [new Map<string, Set<string>>(), new Map<string, Set<string>>()];
  const add = (sets: Map<string, Set<string>>, key: string, ids: Iterable<string>): void => {
    for (const id of ids) sets.set(key, (sets.get(key) ?? new Set()).add(id));
  };
  for await (const links of findPages(ctx.store, { from: 'link', where })) {
    for (const { claims, denied } of links) {
      for (const { source, basis, requirements, commit } of claims) {
        const ids = basis === 'read' ? [] : requirements.filter((id) => !denied.includes(id));
        const goal = source.startsWith(turnSource('')) && goalOf.get(source.slice(turnSource('').length));
        if (goal) add(byGoal, goal, ids);
        else if (commit) add(byCommit, commit.slice(0, SHORT_SHA), ids);
      }
    }
  }
  const committing = await findAll(ctx.store, { from: 'goal', where: { shas: { in: [...byCommit.keys()] } } });
  for (const { id, commits } of committing.filter((goal) => !byGoal.has(goal.id)))
    for (const { sha } of commits) add(byGoal, id, byCommit.get(sha?.slice(0, SHORT_SHA) ?? '') ?? []);
  return byGoal;
}

async function ranked<C extends 'goal' | 'artifact'>(
  { store }: Context,
  from: C,
  tally: Tally,
  first: number,
): Promise<Spending<Row<C>>> {
  const all = [...tally]
    .flatMap(([id, parts]) => (id === null ? [] : { id, tokens: sumOf(parts) }))
    .sort((a, b) => sizeOf(b.tokens) - sizeOf(a.tokens) || compareText(a.id, b.id));
  const subjects = await getMap(
    store,
    from,
    all.slice(0, first).map(({ id }) => id),
  );
  const rest = all.filter(({ id }) => !subjects.has(id));
  return {
    rows: all.flatMap(({ id, tokens }) => (subjects.has(id) ? { subject: subjects.get(id) as Row<C>, tokens } : [])),
    restCount: rest.length,
    rest: sumOf(rest.map(({ tokens }) => tokens)),
    unassigned: sumOf(tally.get(null) ?? []),
  };
}
