import type { Circumstances } from '../linking/index.ts';
import { type Context, getMap } from '../ports/index.ts';
import type { GoalRow, RevisionRecord, TurnRow } from '../records/index.ts';

// Of a long goal, only its opening turns and the latest bear on a turn. That bounds the cost of each.
const OPENING_TURNS = 4;
const RECENT_TURNS = 12;

/** What linking needs to know of some turns beyond their revisions, by turn. */
export async function readCircumstances(
  { store }: Context,
  turns: readonly TurnRow[],
  goals: ReadonlyMap<string, GoalRow>,
  revisions: readonly RevisionRecord[],
): Promise<Map<string, Circumstances>> {
  const working = turns.filter(({ paths }) => paths.length > 0);
  const earlierIds = new Map(
    working.map(({ id, goal_id }) => {
      const all = goals.get(goal_id)?.turn_ids ?? [];
      const before = all.slice(0, Math.max(0, all.indexOf(id)));
      return [id, before.filter((_, i) => i < OPENING_TURNS || i >= before.length - RECENT_TURNS)];
    }),
  );
  const delegated = revisions.filter(({ source_agent_id }) => source_agent_id?.includes(':'));
  const [rows, steps] = await Promise.all([
    getMap(store, 'turn', [...earlierIds.values()].flat()),
    getMap(
      store,
      'trace',
      delegated.flatMap(({ cot_trace_id }) => cot_trace_id ?? []),
    ),
  ]);
  const briefed = [...steps.values()].filter((step) => step.prompt_trace_id && step.prompt_trace_id !== step.turn_id);
  const holders = await getMap(store, 'trace', [
    ...earlierIds.keys(),
    ...rows.keys(),
    ...briefed.flatMap(({ prompt_trace_id }) => prompt_trace_id ?? []),
  ]);
  const promptOf = (id: string | null): string | null => holders.get(id ?? '')?.prompt ?? null;
  const isReply = (id: string): boolean => (holders.get(id)?.step_number ?? 1) > 1;
  const briefs = new Map(briefed.map((step) => [step.id, promptOf(step.prompt_trace_id)]));
  return new Map(
    working.map(({ id, branches }) => {
      const earlier = (earlierIds.get(id) ?? []).flatMap((each) => rows.get(each) ?? []);
      return [
        id,
        {
          prompt: promptOf(id),
          isReply: isReply(id),
          // Work often starts on whatever branch the last work left, and is then given its own.
          branch: branches.at(-1) ?? null,
          briefs,
          earlier: earlier.map((turn) => ({
            prompt: promptOf(turn.id),
            isReply: isReply(turn.id),
            cited: turn.cited,
            paths: turn.paths,
          })),
        },
      ];
    }),
  );
}
