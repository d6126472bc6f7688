import { type Context, findPages, getMap, INDEX_NAMES } from '../ports/index.ts';
import { canonicalJson, type IndexName } from '../records/index.ts';
import { catchUp, dropIndex, rebuildIndex } from './catch-up.ts';

export interface IndexDifference {
  name: IndexName;
  id: string;
  problem: 'missing' | 'extra' | 'changed';
}

/**
 * How the index differs from one built afresh. `scratch` is the same repository under a checkout name that nothing
 * else uses: its store holds the rebuild, and is emptied afterwards. Null where writes kept overtaking it.
 */
export async function compareWithRebuild(ctx: Context, scratch: Context): Promise<IndexDifference[] | null> {
  // The scratch store's rows, this checkout's documents, and progress that is kept nowhere.
  const state: Context['state'] = {
    ...noState,
    // Under a lock of its own, so that the real index is kept up meanwhile.
    exclusive: (name, work) => scratch.state.exclusive(`${scratch.checkout}/${name}`, work),
  };
  const rebuilt: Context = { ...ctx, store: scratch.store, state };
  try {
    for (let attempt = 1; attempt <= 3; attempt++) {
      const head = await catchUp(ctx);
      await rebuildIndex(rebuilt);
      const differences = await differencesBetween(ctx, rebuilt);
      // A write in the meantime may be in one index and not yet in the other.
      if (differences.length === 0 || (await ctx.store.head()).seq === head.seq) return differences;
    }
    return null;
  } finally {
    await dropIndex(rebuilt);
  }
}

const noState = { get: async () => null, set: async () => {}, delete: async () => {}, list: async () => [] };

async function differencesBetween(kept: Context, rebuilt: Context): Promise<IndexDifference[]> {
  const differences: IndexDifference[] = [];
  for (const name of INDEX_NAMES) {
    for (const [one, other, absent] of [
      [rebuilt, kept, 'missing'],
      [kept, rebuilt, 'extra'],
    ] as const) {
      for await (const rows of findPages(one.store, { from: name })) {
        const twins = await getMap(
          other.store,
          name,
          rows.map(({ id }) => id),
        );
        for (const row of rows) {
          const twin = twins.get(row.id);
          if (!twin) differences.push({ name, id: row.id, problem: absent });
          else if (one === kept && canonicalJson(row) !== canonicalJson(twin))
            differences.push({ name, id: row.id, problem: 'changed' });
        }
      }
    }
  }
  return differences;
}
