import { append } from '../append/index.ts';
import type { Outcome } from '../ledger/index.ts';
import { type Context, findRows, getMap } from '../ports/index.ts';
import { type Draft, derivedId, kindOf, type Origin, RECORD_KINDS, type RemovalRecord } from '../records/index.ts';
import { Disputes } from './disputes.ts';
import { draftOf, isScanned } from './drafts.ts';
import type { Portable } from './portable.ts';

const MAX_OPEN_DISPUTES = 2_000;

export type OutcomeCounts = Record<Outcome, number>;

/**
 * Takes in what one origin sends, batch by batch. With no origin it is this machine's own backup. A file is not known
 * to be its sender's latest word: a record that is new here replays its versions as they come, but one that was here
 * before can only grow fuller, so an old export never turns the store back. A file never erases what is here.
 * Nor may it seal an id ahead of the true record, unless it is one's own, or is what a new store is made from.
 */
export class Intake {
  readonly counts: OutcomeCounts = { created: 0, updated: 0, unchanged: 0, sealed: 0, disputed: 0 };
  readonly #ctx: Context;
  readonly #origin: Origin | undefined;
  readonly #startSeq: number;
  readonly #maySeal: boolean;
  readonly #disputes = new Disputes();

  private constructor(ctx: Context, origin: Origin | undefined, startSeq: number, maySeal: boolean) {
    this.#ctx = ctx;
    this.#origin = origin;
    this.#startSeq = startSeq;
    this.#maySeal = maySeal;
  }

  static async begin(ctx: Context, origin: Origin | undefined): Promise<Intake> {
    const maySeal = !origin || (origin.via === 'file' && (await holdsNoWork(ctx)));
    return new Intake(ctx, origin, (await ctx.store.head()).seq, maySeal);
  }

  async take(records: readonly Portable[]): Promise<void> {
    const drafts = records.map((record) => draftOf(record, this.#ctx.checkout));
    const isFile = !this.#origin || this.#origin.via === 'file' || this.#origin.via === 'tool';
    const taken = isFile ? await this.#fromFile(drafts) : drafts;
    this.counts.unchanged += drafts.length - taken.length;
    await this.write(taken);
  }

  /** For drafts whose door has already said how they are to be written. */
  async write(drafts: readonly Draft[]): Promise<void> {
    const sent = drafts.map((draft) => ({ ...draft, origin: this.#origin }));
    const outcomes = await append(this.#ctx, sent);
    // Which of the contradicting versions are disputes is known only at the end.
    for (const outcome of outcomes) this.counts[outcome === 'disputed' ? 'unchanged' : outcome]++;
    this.#disputes.note(sent, outcomes);
    if (this.#disputes.size >= MAX_OPEN_DISPUTES) await this.end();
  }

  /** Stores the disputes. */
  async end(): Promise<void> {
    const kept = this.#origin ? await this.#disputes.keep(this.#ctx, this.#origin) : 0;
    this.counts.unchanged -= kept;
    this.counts.disputed += kept;
  }

  async #fromFile(drafts: readonly Draft[]): Promise<Draft[]> {
    const taken = new Map<Draft, Draft>();
    for (const kind of RECORD_KINDS) {
      const own = drafts.filter((draft) => draft.kind === kind);
      const ids = own.map(({ body }) => body.id);
      const held = await getMap(this.#ctx.store, kind, ids);
      for (const draft of own) {
        const stamp = held.get(draft.body.id)?.stamp;
        const wasHere = stamp !== undefined && Number.parseInt(stamp.cursor, 10) <= this.#startSeq;
        if (draft.kind === 'removal') {
          const body = stamp || !this.#maySeal ? null : await this.#harmless(draft.body);
          if (body) taken.set(draft, { ...draft, body });
        } else if (!wasHere) taken.set(draft, { ...draft, mode: 'latest' });
        else if (draft.mode !== 'latest') taken.set(draft, draft);
        else if (this.#origin && !isScanned(draft)) taken.set(draft, { ...draft, as: 'stranger' });
      }
    }
    return drafts.flatMap((draft) => taken.get(draft) ?? []);
  }

  /** The removal for those of its targets that this store has never held. */
  async #harmless(removal: RemovalRecord): Promise<RemovalRecord | null> {
    const targets: RemovalRecord['targets'] = [];
    for (const kind of RECORD_KINDS.filter((each) => kindOf(each).sharedFrom !== 'never')) {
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

/** Opening a store scans its checkout, so a new one may hold documents already. */
async function holdsNoWork({ store }: Context): Promise<boolean> {
  await store.settle();
  const kinds = ['trace', 'revision', 'task_event', 'evidence'] as const;
  return (await Promise.all(kinds.map((from) => findRows(store, { from, limit: 1 })))).flat().length === 0;
}
