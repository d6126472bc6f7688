import { digestTurn, type Tally } from '../goals/index.ts';
import { type Group, getMap } from '../ports/index.ts';
import type { TraceRecord, TurnDigest } from '../records/index.ts';
import type { Sources } from './sources.ts';

/** Digests turns from counts and a few steps each, so a long turn costs little more than a short one. */
export async function readDigests(
  { ctx: { store }, turns }: Sources,
  ids: readonly string[],
  earliest: ReadonlyMap<string, string>,
): Promise<Map<string, TurnDigest | null>> {
  const { steps, edits } = await turns.recount(ids, earliest);
  const [openers, found] = await Promise.all([getMap(store, 'trace', ids), turns.landmarks(ids)]);
  const openerOf = (id: string): TraceRecord | null => (openers.get(id)?.turn_id === id && openers.get(id)) || null;
  const landmarks = new Map<string | null, TraceRecord[]>(ids.map((id) => [id, []]));
  for (const step of found) landmarks.get(step.turn_id)?.push(step);
  const followUps = found.filter((step) => step.id !== step.turn_id && step.prompt_trace_id === step.id);

  const [lasts, parents] = await Promise.all([
    store.find(
      ids.map(
        (id) =>
          ({
            from: 'trace',
            where: { turn_id: id, agent_id: openerOf(id)?.agent_id },
            order: ['timestamp', 'step_number'],
            descending: true,
            limit: 1,
          }) as const,
      ),
    ),
    getMap(
      store,
      'trace',
      followUps.flatMap((step) => step.parent_trace_id ?? []),
    ),
  ]);
  return new Map(
    ids.map((id, i) => [
      id,
      digestTurn({
        id,
        steps: steps.get(id)?.map(tally) ?? [],
        edits: edits.get(id)?.map((group) => ({ path: String(group.key[5]), ...tally(group) })) ?? [],
        opener: openerOf(id),
        landmarks: landmarks.get(id) ?? [],
        last: lasts[i]?.[0] ?? null,
        answered: parents,
      }),
    ]),
  );
}

function tally({ key, count, min, max }: Group): Tally {
  const [, agent_id = null, , task_id = null, session_id = null] = key as (string | null)[];
  return { task_id, session_id, agent_id, count, from: String(min[0]), to: String(max[0]) };
}
