import { append } from '../append/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { derivedId, type RemovalReason } from '../records/index.ts';
import { type Portable, portable } from '../transfer/index.ts';

export const SEALS_PER_ENTRY = 1_000;

export interface Sealing {
  reason: RemovalReason;
  actor: string | null;
  /** Whether an id may be repeated in the removal. One that holds the erased text may not. */
  mayName?: (id: string) => boolean;
}

/** Records that these bodies were removed, which removes them and their disputes. */
export async function seal(
  ctx: Context,
  given: readonly Portable[],
  { reason, actor, mayName = () => true }: Sealing,
): Promise<void> {
  const named = new Set(given.map(({ kind, body }) => `${kind} ${body.id}`));
  await ctx.store.settle();
  const disputes = await findAll(ctx.store, {
    from: 'dispute',
    where: { record_id: { in: given.map(({ body }) => body.id) } },
  });
  // They go first, since nothing leads to them once their records are gone.
  const records = [
    ...disputes
      .filter(
        ({ id, record_kind, record_id }) => named.has(`${record_kind} ${record_id}`) && !named.has(`dispute ${id}`),
      )
      .map((row) => portable('dispute', row)),
    ...given,
  ];
  for (let start = 0; start < records.length; start += SEALS_PER_ENTRY) {
    const batch = records.slice(start, start + SEALS_PER_ENTRY);
    const targets = batch.map(({ kind, body }) => ({ kind, id: body.id }));
    const tasks = [...new Set(batch.flatMap(({ body }) => ('task_id' in body && body.task_id) || []))];
    const turns = [...new Set(batch.flatMap(({ body }) => ('turn_id' in body && body.turn_id) || []))];
    const id = derivedId('removal', reason, ...targets.map((target) => `${target.kind} ${target.id}`));
    const nameable = [...tasks, ...turns].every(mayName);
    const body = {
      id,
      reason,
      targets,
      task_ids: nameable ? tasks : [],
      turn_ids: nameable ? turns : [],
      actor,
      timestamp: ctx.now(),
    };
    await append(ctx, [{ kind: 'removal', mode: 'unique', defaulted: ['timestamp', 'actor'], body }]);
  }
}
