import type { Context } from '../ports/index.ts';
import { compareText } from '../text/index.ts';
import { agentName, type Period, within } from './period.ts';
import { TOKEN_FIELDS, type Tokens, tokensOf } from './tokens.ts';

export interface AgentSteps {
  agent: string;
  stepCount: number;
}

export interface ActivityDay {
  /** In UTC. */
  date: string;
  stepCount: number;
  agents: AgentSteps[];
}

export interface Activity {
  goalCount: number;
  sessionCount: number;
  stepCount: number;
  changeCount: number;
  fileCount: number;
  firstStepAt: string | null;
  lastStepAt: string | null;
  tokens: Tokens;
  /** Their input is not in `tokens`: the client gave none, or it wasn't shared. */
  stepsWithoutInput: number;
  /** The busiest first. */
  agents: AgentSteps[];
  /** Those with a step, oldest first. */
  days: ActivityDay[];
}

export async function activity({ store }: Context, period: Period = {}): Promise<Activity> {
  const where = { timestamp: within(period) };
  const [[steps] = [], [unmeasured] = [], daily = [], sessions = [], files = [], [goals] = []] = await store.aggregate([
    { from: 'trace', where, sum: TOKEN_FIELDS, min: ['timestamp'], max: ['timestamp'] },
    { from: 'trace', where: { ...where, input_tokens: null } },
    { from: 'trace', where, by: ['day', 'agent_id', 'logged'] },
    { from: 'trace', where: { ...where, session_id: { not: null } }, by: ['session_id'] },
    { from: 'revision', where: { created_at: within(period) }, by: ['artifact_path'] },
    { from: 'goal', where: { updated_at: within(period) } },
  ]);
  const days = new Map<string, AgentSteps[]>();
  for (const { key, count } of daily) {
    const part = { agent: agentName(String(key[1]), Boolean(key[2])), stepCount: count };
    if (!days.get(String(key[0]))?.push(part)) days.set(String(key[0]), [part]);
  }
  return {
    goalCount: goals?.count ?? 0,
    sessionCount: sessions.length,
    stepCount: steps?.count ?? 0,
    changeCount: files.reduce((sum, { count }) => sum + count, 0),
    fileCount: files.length,
    firstStepAt: (steps?.min[0] as string | null) ?? null,
    lastStepAt: (steps?.max[0] as string | null) ?? null,
    tokens: tokensOf(steps),
    stepsWithoutInput: unmeasured?.count ?? 0,
    agents: byAgent([...days.values()].flat()),
    days: [...days].map(([date, parts]) => ({
      date,
      stepCount: parts.reduce((sum, { stepCount }) => sum + stepCount, 0),
      agents: byAgent(parts),
    })),
  };
}

function byAgent(parts: readonly AgentSteps[]): AgentSteps[] {
  const sums = new Map<string, number>();
  for (const { agent, stepCount } of parts) sums.set(agent, (sums.get(agent) ?? 0) + stepCount);
  return [...sums]
    .map(([agent, stepCount]) => ({ agent, stepCount }))
    .sort((a, b) => b.stepCount - a.stepCount || compareText(a.agent, b.agent));
}
