import { ThroughlineError } from '../errors/index.ts';
import { type Context, findRows, getMap } from '../ports/index.ts';
import type { GoalRow, Proposal, TitleSource } from '../records/index.ts';
import { goalsOfTurns } from './goals-of.ts';
import { proposalText } from './proposals.ts';

export interface GoalSummary {
  id: string;
  title: string;
  titleSource: TitleSource;
  startedAt: string;
  updatedAt: string;
  turnCount: number;
  stepCount: number;
  taskIds: string[];
  sessionIds: string[];
  agentIds: string[];
  branches: string[];
  paths: string[];
  commits: { sha: string | null; subject: string | null; traceId: string }[];
}

export interface GoalAnswer extends GoalSummary {
  plan: { kind: Proposal['kind']; traceId: string; text: string | null } | null;
  /** In order. A prompt is null where it has expired or wasn't shared. */
  turns: {
    id: string;
    sessionId: string | null;
    startedAt: string;
    prompt: string | null;
    paths: string[];
    commitCount: number;
  }[];
}

export function goalSummary(goal: GoalRow): GoalSummary {
  return {
    id: goal.id,
    title: goal.title,
    titleSource: goal.title_source,
    startedAt: goal.started_at,
    updatedAt: goal.updated_at,
    turnCount: goal.turn_ids.length,
    stepCount: goal.step_count,
    taskIds: goal.task_ids,
    sessionIds: goal.session_ids,
    agentIds: goal.agent_ids,
    branches: goal.branches,
    paths: goal.paths,
    commits: goal.commits.map(({ sha, subject, trace_id }) => ({ sha, subject, traceId: trace_id })),
  };
}

export async function goalAnswer({ store }: Context, goal: GoalRow): Promise<GoalAnswer> {
  const { proposal, turn_ids } = goal;
  const [turns, steps] = await Promise.all([
    getMap(store, 'turn', turn_ids),
    getMap(store, 'trace', [...turn_ids, ...(proposal ? [proposal.trace_id] : [])]),
  ]);
  const planner = steps.get(proposal?.trace_id ?? '');
  return {
    ...goalSummary(goal),
    plan: proposal && {
      kind: proposal.kind,
      traceId: proposal.trace_id,
      text: (planner && proposalText(planner)?.text) ?? null,
    },
    turns: [...turns.values()].map(({ id, session_ids, started_at, paths, commits }) => ({
      id,
      sessionId: session_ids[0] ?? null,
      startedAt: started_at,
      prompt: steps.get(id)?.prompt ?? null,
      paths,
      commitCount: commits.length,
    })),
  };
}

/** The goal that has a turn with this id, or with an id that starts with these 8 or more hex digits. */
export async function goalNamed(ctx: Context, name: string): Promise<GoalRow | null> {
  const alike = /^[0-9a-f]{8}[0-9a-f-]*$/.test(name)
    ? await findRows(ctx.store, { from: 'turn', where: { id: { prefix: name } }, limit: 2 })
    : [];
  const goals = await goalsOfTurns(ctx, [name, ...alike.map(({ id }) => id)]);
  if (!goals.has(name) && new Set(goals.values()).size > 1)
    throw new ThroughlineError('BAD_INPUT', `More than one goal's id starts with ${name}. Give more of it.`);
  return goals.get(name) ?? [...goals.values()][0] ?? null;
}
