import { type Collection, isIndexName, type Store } from '../ports/index.ts';

/** Decides when a read of the index runs, and from which store. */
export type IndexReader = <T>(read: (source: Store) => Promise<T>) => Promise<T>;

/** The same store, but that each read which asks for any of the index goes through `reader`. */
export function withIndexReader(store: Store, reader: IndexReader): Store {
  const reading = <T>(asked: readonly { from: Collection }[], read: (source: Store) => Promise<T>): Promise<T> =>
    asked.some(({ from }) => isIndexName(from)) ? reader(read) : read(store);
  return {
    ...store,
    get: (from, ids) => reading(ids.length > 0 ? [{ from }] : [], (source) => source.get(from, ids)),
    find: (queries) => reading(queries, (source) => source.find(queries)),
    aggregate: (queries) => reading(queries, (source) => source.aggregate(queries)),
    asItStands: () => store.asItStands?.() ?? store,
  };
}
