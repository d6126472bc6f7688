import type { Head } from '../ledger/index.ts';
import type { Collection } from './collections.ts';
import type { Context } from './context.ts';
import type { Store } from './store.ts';
import type { Workspace } from './workspace.ts';

/** All that is read for this many keys is in memory at once. */
const KEYS_TOGETHER = 200;

type Send = (items: never[]) => Promise<readonly unknown[]>;

/** The reads that wait for the next round, by the call that will take them. */
class Rounds {
  readonly #batches = new Map<string, { send: Send; items: Map<string, unknown> }>();
  #next: Promise<Map<string, Map<string, unknown>>> | null = null;
  #last: Promise<unknown> = Promise.resolve();

  /** Items that are alike are asked for once. */
  async ask<I, R>(call: string, items: readonly I[], send: (items: I[]) => Promise<readonly R[]>): Promise<R[]> {
    if (items.length === 0) return [];
    const batch = this.#batches.get(call) ?? { send, items: new Map() };
    this.#batches.set(call, batch);
    const keys = items.map((item) => JSON.stringify(item));
    for (const [i, key] of keys.entries()) batch.items.set(key, items[i]);
    if (!this.#next) {
      // A tick that a promise queues comes after every other promise has run, and so after each key has asked.
      this.#next = this.#last.then(() => new Promise((resolve) => process.nextTick(resolve))).then(() => this.#send());
      this.#last = this.#next.catch(() => {});
    }
    const answers = (await this.#next).get(call);
    // A caller may sort its list.
    return keys.map((key) => answers?.get(key)).map((answer) => (Array.isArray(answer) ? [...answer] : answer)) as R[];
  }

  async #send(): Promise<Map<string, Map<string, unknown>>> {
    const batches = [...this.#batches];
    this.#batches.clear();
    this.#next = null;
    const answered = batches.map(async ([call, { send, items }]) => {
      const answers = await send([...items.values()] as never[]);
      return [call, new Map([...items.keys()].map((key, i) => [key, answers[i]]))] as const;
    });
    return new Map(await Promise.all(answered));
  }
}

const merging = new WeakSet<Store>();

/**
 * Runs a use case that only reads for each key, all in step, and merges their reads. So it costs the store as many
 * requests as the longest of them would alone.
 */
export async function together<K, V>(
  ctx: Context,
  keys: readonly K[],
  ask: (ctx: Context, key: K) => Promise<V>,
): Promise<V[]> {
  const answers: V[] = [];
  const shared = merging.has(ctx.store) ? ctx : inRounds(ctx);
  for (let start = 0; start < keys.length; start += KEYS_TOGETHER)
    answers.push(...(await Promise.all(keys.slice(start, start + KEYS_TOGETHER).map((key) => ask(shared, key)))));
  return answers;
}

function inRounds(ctx: Context): Context {
  const { store, workspace } = ctx;
  const rounds = new Rounds();
  const merged: Pick<Store, 'get' | 'versions' | 'seals' | 'find' | 'aggregate' | 'head'> = {
    head: async () => (await rounds.ask('head', [0], async () => [await store.head()]))[0] as Head,
    get: <C extends Collection>(from: C, ids: readonly string[]) =>
      rounds.ask(`get ${from}`, ids, (all) => store.get(from, all)),
    versions: (kind, refs) => rounds.ask(`versions ${kind}`, refs, (all) => store.versions(kind, all)),
    seals: (kind, ids) => rounds.ask(`seals ${kind}`, ids, (all) => store.seals(kind, all)),
    find: (queries) => rounds.ask('find', queries, (all) => store.find(all)) as never,
    aggregate: (queries) => rounds.ask('aggregate', queries, (all) => store.aggregate(all)),
  };
  const shared: Store = { ...store, ...merged };
  merging.add(shared);
  return { ...ctx, store: shared, workspace: workspace && inTurn(workspace, rounds, '') };
}

/** Git can't take a batch. Its runs go one after another within a round, so that the keys stay in step. */
function inTurn(workspace: Workspace, rounds: Rounds, place: string): Workspace {
  type Call = [name: string, ...args: never[]];
  // This fails to compile once another member answers without a promise.
  const calls: Record<string, (...args: never[]) => Promise<unknown>> = workspace as Omit<Workspace, 'root' | 'at'>;
  async function run(asked: Call[]): Promise<PromiseSettledResult<unknown>[]> {
    const settled: PromiseSettledResult<unknown>[] = [];
    for (const [name, ...args] of asked) settled.push(...(await Promise.allSettled([calls[name]?.(...args)])));
    return settled;
  }
  return new Proxy(workspace, {
    get(_, name: string) {
      if (name === 'at') return (sha: string) => inTurn(workspace.at(sha), rounds, sha);
      if (typeof calls[name] !== 'function') return calls[name];
      return async (...args: never[]) => {
        const [result] = await rounds.ask(`git ${place}`, [[name, ...args] as Call], run);
        if (result?.status === 'rejected') throw result.reason;
        return result?.value;
      };
    },
  });
}
