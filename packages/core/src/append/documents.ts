import type { Context } from '../ports/index.ts';
import { type Draft, derivedId } from '../records/index.ts';

/**
 * For documents as the repository has them today. An erased one's id is sealed, but its file lives on, and would
 * otherwise never be scanned again. So it goes on under the next id in a fixed series.
 */
export async function withLiveDocumentIds(ctx: Context, drafts: readonly Draft[]): Promise<Draft[]> {
  const live = drafts.map((draft) => ({ ...draft }));
  for (let doubtful = live.filter((draft) => draft.kind === 'document'); doubtful.length > 0; ) {
    const seals = await ctx.store.seals(
      'document',
      doubtful.map(({ body }) => body.id),
    );
    doubtful = doubtful.filter((_, i) => seals[i]);
    for (const draft of doubtful) draft.body = { ...draft.body, id: derivedId('after', draft.body.id) };
  }
  return live;
}
