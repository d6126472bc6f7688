import { type Head, ledgerPages } from '../ledger/index.ts';
import { type Context, LAYOUT_VERSION, type State, type Store } from '../ports/index.ts';
import { idsTouchedBy, type Journal, journalAfter } from './journal.ts';

/** Raise this when a rule of linking or indexing changes. Every index is then rebuilt on first use. */
const RULES_VERSION = 13;

/** Another process may start a rebuild, and die in it, without the ledger moving. So the index's place is read this often. */
const WHOLE_FOR_MS = 1_000;

interface Progress {
  seq: number;
  /** The ledger, layout and rules that the index was built from. */
  basis: string;
  /** Set while a run is writing, and left set if it dies. */
  writing: boolean;
  journal?: Journal;
}

interface CatchUp {
  head: Head;
  /** By `performance.now()`. */
  began: number;
  ended: number;
  /** When the index was last seen to be whole. */
  checked: number;
}

const caughtUp = new WeakMap<Context['store'], CatchUp>();

type Deriver = (ctx: Context, head: Head, moved: boolean) => Promise<void>;

// A backend has one `State`, so it stands for the backend.
const derivers = new WeakMap<State, Deriver | null>();

/** From now on, this thread derives no index of that backend. It waits for `deriver`, which calls `reachHead` on another. */
export function deriveElsewhere(state: State, deriver: Deriver | null): void {
  derivers.set(state, deriver);
}

/** The last ledger entry that the index reflects. Null where there is no index, or it is half made. */
export async function wholeIndexPlace(ctx: Context): Promise<number | null> {
  const progress = await ctx.state.get<Progress>(progressKey(ctx));
  return progress && !progress.writing ? progress.seq : null;
}

export interface GraphPlace {
  seq: number;
  journal: Journal;
}

/** Where the index stands that this context's next reads will see, at the least. Null where that can't be told. */
export async function graphPlace(ctx: Context): Promise<GraphPlace | null> {
  const held = await ctx.store.indexState?.();
  if (!held) await catchUp(ctx);
  const progress = await (held ?? ctx.state).get<Progress>(progressKey(ctx));
  return progress?.journal ? { seq: progress.seq, journal: progress.journal } : null;
}

export function lastCatchUp(ctx: Context): CatchUp | undefined {
  return caughtUp.get(ctx.store);
}

function progressKey({ tenant, repository, checkout }: Context): string {
  return `index/${JSON.stringify([tenant, repository, checkout])}`;
}

function basisOf({ rules }: Context, head: Head): string {
  return JSON.stringify([RULES_VERSION, LAYOUT_VERSION, head.ledger_id, rules.idPattern, rules.artifactTypes]);
}

/**
 * Makes the index reflect every record up to the ledger's head, which it returns. With nothing new that is one read.
 * A caller that has read the head passes it. Use cases need not call this: see `keptCurrent`.
 */
export async function catchUp(ctx: Context, known?: Head): Promise<Head> {
  const began = performance.now();
  const head = known ?? (await ctx.store.head());
  const last = lastCatchUp(ctx);
  const moved = last?.head.hash !== head.hash || last.head.seq !== head.seq;
  const trusted = !moved && began - last.checked < WHOLE_FOR_MS;
  if (head.seq > 0 && !trusted) await reachHead(ctx, head, moved);
  const ended = performance.now();
  // A head that was read earlier says nothing of the writes since.
  caughtUp.set(ctx.store, { head, began: known ? 0 : began, ended, checked: trusted ? last.checked : ended });
  return head;
}

/** Deriving reads the index too, and must not wait for itself. */
function asItStands(ctx: Context): Context {
  return 'asItStands' in ctx.store ? { ...ctx, store: ctx.store.asItStands?.() ?? ctx.store } : ctx;
}

/**
 * Until the ledger has `moved`, any whole index of this layout will do. Two servers with different rules would else
 * rebuild it in turns.
 */
export async function reachHead(given: Context, head: Head, moved: boolean): Promise<void> {
  const ctx = asItStands(given);
  const fits = (basis: string): boolean =>
    moved ? basis === basisOf(ctx, head) : JSON.parse(basis)[1] === LAYOUT_VERSION;
  const isDone = (progress: Progress | null): boolean =>
    progress !== null && progress.seq >= head.seq && fits(progress.basis);
  const key = progressKey(ctx);
  if (isDone(await ctx.state.get<Progress>(key))) return;
  const elsewhere = derivers.get(ctx.state);
  if (elsewhere) return elsewhere(ctx, head, moved);
  await ctx.state.exclusive(key, async () => {
    const progress = await ctx.state.get<Progress>(key);
    if (!isDone(progress)) await advance(ctx, progress);
  });
}

/** Throws the index away and derives it from the first record on. */
export function rebuildIndex(ctx: Context): Promise<void> {
  return ctx.state.exclusive(progressKey(ctx), () => advance(asItStands(ctx), null));
}

/** The checkouts of this repository that have an index. */
export async function indexedCheckouts({ state, tenant, repository }: Context): Promise<string[]> {
  const prefix = `index/${JSON.stringify([tenant, repository]).slice(0, -1)},`;
  return (await state.list(prefix)).map(({ key }) => JSON.parse(key.slice(prefix.length, -1)));
}

/** Removes an index and all trace of it. */
export async function dropIndex(ctx: Context): Promise<void> {
  await ctx.state.delete(progressKey(ctx));
  await ctx.store.clearIndex();
  caughtUp.delete(ctx.store);
}

async function advance(ctx: Context, progress: Progress | null): Promise<void> {
  // Most commands find nothing new, and need not load the rules.
  const [{ Changes }, { derive }] = await Promise.all([import('./changes.ts'), import('./derive.ts')]);
  const head = await ctx.store.head();
  await ctx.store.settle();
  const basis = basisOf(ctx, head);
  const from = progress?.basis === basis ? progress.seq : 0;

  const changes = new Changes();
  for await (const entries of ledgerPages(ctx.store, from, head.seq)) await changes.add(ctx, entries);
  // An erased record no longer says what was derived from it.
  if (changes.erased && from > 0) return advance(ctx, null);

  const key = progressKey(ctx);
  await ctx.state.set(key, { seq: from, basis, writing: true } satisfies Progress);
  if (from === 0) await ctx.store.clearIndex();
  const touched = new Set<string>();
  const writeIndex: Store['writeIndex'] = (written) => {
    if (from > 0) for (const id of idsTouchedBy(written)) touched.add(id);
    return ctx.store.writeIndex(written);
  };
  await derive({ ...ctx, store: { ...ctx.store, writeIndex } }, changes, from > 0 && progress?.writing === true);
  // A run that died left no journal, since nobody knows what it wrote.
  const journal = journalAfter(from > 0 ? progress?.journal : undefined, touched);
  await ctx.state.set(key, { seq: head.seq, basis, writing: false, journal } satisfies Progress);
}
