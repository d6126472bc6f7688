import type { OnWritten, Outcome } from '../ledger/index.ts';
import type { Context } from '../ports/index.ts';
import type { Draft } from '../records/index.ts';
import { draftCleaner } from './clean.ts';

/** The one way in. The drafts are committed together or not at all, and are durable when this resolves. */
export async function append(ctx: Context, drafts: readonly Draft[], onWritten?: OnWritten): Promise<Outcome[]> {
  if (drafts.length === 0) return [];
  const { origin } = ctx;
  const cleaned = drafts.map(draftCleaner(ctx.rules));
  return ctx.store.append(
    origin ? cleaned.map((draft) => ({ ...draft, origin: draft.origin ?? origin })) : cleaned,
    onWritten,
  );
}
