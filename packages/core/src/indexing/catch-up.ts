import { randomUUID } from 'node:crypto';
import { type Head, ledgerPages } from '../ledger/index.ts';
import { type Context, LAYOUT_VERSION, type State, type Store } from '../ports/index.ts';
import { idsTouchedBy, type Journal, journalAfter } from './journal.ts';

/** Raise this when a rule of linking or indexing changes. Every index is then rebuilt on first use. */
const RULES_VERSION = 15;

/**
 * Another process may start a rebuild without the ledger moving, so the index's place is read this often. On a cluster a
 * rebuild waits as long before it clears the index, and so no reader misses it.
 */
const WHOLE_FOR_MS = 1_000;

type Build = string | undefined;

interface Progress {
  seq: number;
  /** The ledger, layout and rules that the index was built from. */
  basis: string;
  /** Set while a run is writing, and left set if it dies. */
  writing: boolean;
  /** Changes whenever the index is cleared. */
  build?: Build;
  journal?: Journal;
}

interface CatchUp {
  head: Head;
  /** By `performance.now()`. */
  began: number;
  ended: number;
  /** When the index was last seen to be whole. */
  checked: number;
  build: Build;
}

const caughtUp = new WeakMap<Context['store'], CatchUp>();

type Deriver = (ctx: Context, head: Head, moved: boolean) => Promise<Build>;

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
  await catchUp(ctx);
  const { state } = (await ctx.store.heldIndex?.()) ?? ctx;
  const progress = await state.get<Progress>(progressKey(ctx));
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
 * A caller that has read the head passes it. A request gets the head that it began with, since it keeps one index. Use
 * cases need not call this: see `keptCurrent`.
 */
export async function catchUp(ctx: Context, known?: Head): Promise<Head> {
  const began = performance.now();
  const held = await ctx.store.heldIndex?.();
  if (held) return held.head;
  const head = known ?? (await ctx.store.head());
  const last = lastCatchUp(ctx);
  const moved = last?.head.hash !== head.hash || last.head.seq !== head.seq;
  const trusted = !moved && began - last.checked < WHOLE_FOR_MS;
  const build = head.seq > 0 && !trusted ? await reachHead(ctx, head, moved) : last?.build;
  const checked = trusted ? last.checked : began;
  // A head that was read earlier says nothing of the writes since.
  caughtUp.set(ctx.store, { head, began: known ? 0 : began, ended: performance.now(), checked, build });
  return head;
}

/** Reads an index that has caught up. If a rebuild had begun by the time of the answer, it waits for that and reads again. */
export async function readWhole<T>(ctx: Context, read: () => Promise<T>): Promise<T> {
  for (;;) {
    const last = lastCatchUp(ctx);
    const result = await read();
    const now = performance.now();
    if (!last || last.head.seq === 0 || now - last.checked < noticeOf(ctx)) return result;
    const progress = await ctx.state.get<Progress>(progressKey(ctx));
    const whole = progress !== null && progress.build === last.build;
    last.checked = whole ? now : -Infinity;
    if (whole) return result;
    await catchUp(ctx);
  }
}

/** How long a rebuild waits for readers to hear of it. The embedded store is so cheap to ask that they do at each read. */
function noticeOf({ store }: Context): number {
  return store.snapshot ? 0 : WHOLE_FOR_MS;
}

/** Deriving reads the index too, and must not wait for itself. */
function asItStands(ctx: Context): Context {
  return 'asItStands' in ctx.store ? { ...ctx, store: ctx.store.asItStands?.() ?? ctx.store } : ctx;
}

/**
 * Until the ledger has `moved`, any whole index of this layout will do. Two servers with different rules would else
 * rebuild it in turns.
 */
export async function reachHead(given: Context, head: Head, moved: boolean): Promise<Build> {
  const ctx = asItStands(given);
  const fits = (basis: string): boolean =>
    moved ? basis === basisOf(ctx, head) : JSON.parse(basis)[1] === LAYOUT_VERSION;
  const isDone = (progress: Progress | null): boolean =>
    progress !== null && progress.seq >= head.seq && fits(progress.basis);
  const key = progressKey(ctx);
  const found = await ctx.state.get<Progress>(key);
  if (isDone(found)) return found?.build;
  const elsewhere = derivers.get(ctx.state);
  if (elsewhere) return elsewhere(ctx, head, moved);
  return ctx.state.exclusive(key, async () => {
    const progress = await ctx.state.get<Progress>(key);
    return isDone(progress) ? progress?.build : advance(ctx, progress);
  });
}

/** Throws the index away and derives it from the first record on. */
export async function rebuildIndex(ctx: Context): Promise<void> {
  await ctx.state.exclusive(progressKey(ctx), () => advance(asItStands(ctx), null));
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

async function advance(ctx: Context, progress: Progress | null): Promise<Build> {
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
  const build = from > 0 ? progress?.build : randomUUID();
  const hasReaders = from === 0 && noticeOf(ctx) > 0 && (await ctx.state.get(key)) !== null;
  await ctx.state.set(key, { seq: from, basis, writing: true, build } satisfies Progress);
  if (hasReaders) await new Promise((resolve) => setTimeout(resolve, noticeOf(ctx)));
  if (from === 0) await ctx.store.clearIndex();
  const touched = new Set<string>();
  const writeIndex: Store['writeIndex'] = (written) => {
    if (from > 0) for (const id of idsTouchedBy(written)) touched.add(id);
    return ctx.store.writeIndex(written);
  };
  await derive({ ...ctx, store: { ...ctx.store, writeIndex } }, changes, from > 0 && progress?.writing === true);
  // A run that died left no journal, since nobody knows what it wrote. A rename moves people's verdicts, which no row shows.
  const journal = journalAfter(from > 0 && changes.checkout.moved.size === 0 ? progress?.journal : undefined, touched);
  await ctx.state.set(key, { seq: head.seq, basis, writing: false, build, journal } satisfies Progress);
  return build;
}
