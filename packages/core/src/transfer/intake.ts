import { append } from '../append/index.ts';
import type { Outcome } from '../ledger/index.ts';
import type { Context } from '../ports/index.ts';
import { type Draft, derivedId, RECORD_KINDS, type RemovalRecord } from '../records/index.ts';
import { draftOf } from './drafts.ts';
import type { Portable } from './portable.ts';

export type OutcomeCounts = Record<Outcome, number>;

export function countOutcomes(
  outcomes: readonly Outcome[],
  counts: OutcomeCounts = { created: 0, updated: 0, unchanged: 0, sealed: 0 },
): OutcomeCounts {
  for (const outcome of outcomes) counts[outcome]++;
  return counts;
}

/**
 * Takes an export in, batch by batch. A record that is new here replays its versions as they come. One that was here
 * before can only grow fuller, so an old export never turns the store back, and a file never erases what is here.
 */
export class Intake {
  readonly counts = countOutcomes([]);
  readonly #ctx: Context;
  readonly #startSeq: number;

  private constructor(ctx: Context, startSeq: number) {
    this.#ctx = ctx;
    this.#startSeq = startSeq;
  }

  static async begin(ctx: Context): Promise<Intake> {
    return new Intake(ctx, (await ctx.store.head()).seq);
  }

  /** With `newer`, the records are known to be their sender's latest, and evidence among them replaces what is held. */
  async take(records: readonly Portable[], newer = false): Promise<void> {
    const drafts = records.map((record) => draftOf(record, this.#ctx.checkout));
    const taken = new Map<Draft, Draft>();
    for (const kind of RECORD_KINDS) {
      const own = drafts.filter((draft) => draft.kind === kind);
      const held =
        own.length > 0
          ? await this.#ctx.store.get(
              kind,
              own.map(({ body }) => body.id),
            )
          : [];
      for (const [i, draft] of own.entries()) {
        const stamp = held[i]?.stamp;
        const wasHere = stamp !== undefined && Number.parseInt(stamp.cursor, 10) <= this.#startSeq;
        if (draft.kind === 'removal') {
          const body = stamp ? null : await this.#harmless(draft.body);
          if (body) taken.set(draft, { ...draft, body });
        } else if (!wasHere) taken.set(draft, { ...draft, mode: 'latest' });
        else if (draft.mode !== 'latest' || newer) taken.set(draft, draft);
      }
    }
    this.counts.unchanged += drafts.length - taken.size;
    countOutcomes(
      await append(
        this.#ctx,
        drafts.flatMap((draft) => taken.get(draft) ?? []),
      ),
      this.counts,
    );
  }

  /** The removal for those of its targets that this store has never held. */
  async #harmless(removal: RemovalRecord): Promise<RemovalRecord | null> {
    const targets: RemovalRecord['targets'] = [];
    for (const kind of RECORD_KINDS) {
      const ids = removal.targets.filter((target) => target.kind === kind).map(({ id }) => id);
      if (ids.length === 0 || kind === 'removal' || kind === 'document' || kind === 'file') continue;
      const [rows, seals] = await Promise.all([this.#ctx.store.get(kind, ids), this.#ctx.store.seals(kind, ids)]);
      targets.push(...ids.filter((_, i) => !rows[i] && !seals[i]).map((id) => ({ kind, id })));
    }
    if (targets.length === 0) return null;
    return targets.length === removal.targets.length
      ? removal
      : { ...removal, id: derivedId(removal.id, targets.length), targets };
  }
}
