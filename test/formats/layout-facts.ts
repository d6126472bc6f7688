import { COLLECTIONS } from '@throughline/core/ports';
import { KINDS } from '@throughline/core/records';
import { INDICES } from '@throughline/store-elasticsearch';

/** All that makes up today's layout, in the words of `LAYOUT_CHANGES`. */
export function layoutFacts() {
  const facts = Object.entries(COLLECTIONS).map(([name, { fields, lookups }]) => [
    name,
    [
      // An older process would not know how private these are.
      ...Object.keys(KINDS[name]?.addedLater() ?? {}),
      ...Object.entries(fields).map(([field, type]) => `${field}:${type}`),
      ...lookups.map((lookup) => `by(${lookup.join(',')})`),
    ],
  ]);
  return Object.fromEntries([...facts, ...INDICES.map((index) => [index, ['index']])]);
}
