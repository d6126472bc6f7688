import type { Installable, Level, Machine, Problem } from '@throughline/agents/install';
import { type Context, findRows } from '@throughline/core/ports';
import { settingsHealth } from './settings-health.ts';

/** `waiting` is set up, but no hook of it has run yet. */
export type AgentStatus = 'working' | 'waiting' | 'broken' | 'not-set-up';

export interface AgentHealth {
  agent: string;
  title: string;
  status: AgentStatus;
  /** Whose settings have its hooks. */
  hooksIn: Level[];
  lastEventAt: string | null;
  lastStepAt: string | null;
  steps: number;
  /** The shares of steps with the model's thinking, and with only its words to the user. Null without steps. */
  reasoningShare: number | null;
  narrationShare: number | null;
  problems: Problem[];
}

export interface AgentFacts {
  machine: Machine;
  /** Null where the store can't be opened. */
  ctx: Context | null;
  /** This user ran `init` for it. */
  wanted: boolean;
  /** A fault stops capture for every agent. */
  blocked: boolean;
  heardAt: number | null;
  /** When it last wrote a transcript of a session that began here after `init`. */
  ranAt: number | null;
}

/** An agent may write its transcript a while after its last hook. */
const SILENCE_MS = 600_000;
const LOW_REASONING_SHARE = 0.2;

export async function agentHealth(installer: Installable, facts: AgentFacts): Promise<AgentHealth> {
  const { name: agent, title } = installer;
  const { heardAt, ranAt } = facts;
  const counts = await stepCounts(facts.ctx, installer.client);
  const { hooksIn, problems } = settingsHealth(installer, facts.machine, facts.wanted);
  const installed = hooksIn.length > 0;
  const where = hooksIn.includes('user') ? '' : ' If you start it in a subfolder, run `throughline init --global`.';
  const silent = ranAt !== null && (heardAt === null || ranAt > heardAt + SILENCE_MS);
  if (installed && silent && !facts.blocked && problems.every(({ severity }) => severity !== 'error'))
    problems.push({
      severity: 'error',
      message: `It ran here at ${new Date(ranAt).toISOString()}, but no hook did.`,
      fix: `Restart ${title} and trust its hooks.${where} \`throughline import\` takes in what was missed.`,
    });
  if (counts.reasoningShare !== null && counts.reasoningShare < LOW_REASONING_SHARE)
    problems.push({ severity: 'warning', message: 'Few steps have reasoning.', fix: installer.reasoningAdvice });

  const broken = problems.some(({ severity }) => severity === 'error') || (installed && facts.blocked);
  const status = broken ? 'broken' : !installed ? 'not-set-up' : heardAt ? 'working' : 'waiting';
  return {
    agent,
    title,
    status,
    hooksIn,
    lastEventAt: heardAt ? new Date(heardAt).toISOString() : null,
    ...counts,
    problems,
  };
}

async function stepCounts(
  ctx: Context | null,
  client: string,
): Promise<Pick<AgentHealth, 'lastStepAt' | 'steps' | 'reasoningShare' | 'narrationShare'>> {
  const where = [{ agent_id: client }, { agent_id: { prefix: `${client}:` } }];
  const [groups = []] = ctx ? await ctx.store.aggregate([{ from: 'trace', where, by: ['reasoning_source'] }]) : [];
  const [latest] = ctx
    ? await findRows(ctx.store, { from: 'trace', where, order: ['timestamp'], descending: true, limit: 1 })
    : [];
  const count = (...sources: string[]): number =>
    groups.reduce((sum, { key, count }) => sum + (sources.includes(String(key[0])) ? count : 0), 0);
  const steps = count('declared', 'thinking', 'narration', 'none');
  return {
    lastStepAt: latest?.timestamp ?? null,
    steps,
    reasoningShare: steps > 0 ? count('declared', 'thinking') / steps : null,
    narrationShare: steps > 0 ? count('narration') / steps : null,
  };
}
