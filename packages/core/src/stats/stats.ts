import type { Context } from '../ports/index.ts';
import { type Activity, activity } from './activity.ts';
import { type Attention, attention } from './attention.ts';
import { type Holdings, holdings } from './holdings.ts';
import { type LineStats, lineStats } from './lines.ts';
import { type Spending, type SpendingQuestion, tokensByGoal, tokensByRequirement } from './spending.ts';
import { recentGoals, type Standing, standings } from './standing.ts';
import type { Tokens } from './tokens.ts';

type Listed<Row> = Omit<Spending<unknown>, 'rows'> & { rows: (Row & { tokens: Tokens })[] };

/** What `--json` prints, under the keys of the GraphQL schema. */
export interface Stats {
  since: string | null;
  holdings: Holdings;
  activity: Activity;
  attention: Attention;
  recentGoals: (Omit<Standing, 'lastTestRun'> & {
    id: string;
    title: string;
    updatedAt: string;
    agentIds: string[];
    lastTestRun: { status: string; command: string } | null;
  })[];
  tokensByGoal: Listed<{ goal: { id: string; title: string } }>;
  tokensByRequirement: Listed<{ requirement: Record<'key' | 'title' | 'path', string | null> & { id: string } }>;
  lines: LineStats | null;
}

/** All of the figures at once. GraphQL asks for each part by itself. */
export async function stats(ctx: Context, question: SpendingQuestion = {}, budgetMs?: number): Promise<Stats> {
  const goals = await recentGoals(ctx, question, question.first);
  const [held, work, concerns, standing, byGoal, byRequirement] = await Promise.all([
    holdings(ctx),
    activity(ctx, question),
    attention(ctx, question, budgetMs),
    standings(ctx, goals),
    tokensByGoal(ctx, question),
    tokensByRequirement(ctx, question),
  ]);
  return {
    since: question.since ?? null,
    holdings: held,
    activity: work,
    attention: concerns,
    recentGoals: goals.map(({ id, title, updated_at, agent_ids }, i) => {
      const { lastTestRun: run, ...rest } = standing[i] as Standing;
      const lastTestRun = run && { status: run.status, command: run.command };
      return { id, title, updatedAt: updated_at, agentIds: agent_ids, ...rest, lastTestRun };
    }),
    tokensByGoal: {
      ...byGoal,
      rows: byGoal.rows.map(({ subject: { id, title }, tokens }) => ({ goal: { id, title }, tokens })),
    },
    tokensByRequirement: {
      ...byRequirement,
      rows: byRequirement.rows.map(({ subject: { id, key, title, path }, tokens }) => ({
        requirement: { id, key, title, path },
        tokens,
      })),
    },
    lines: await lineStats(ctx, budgetMs),
  };
}
