import diffModule from 'diff-sequences';

// Node's own loader hands over the whole of this CommonJS module, and a bundler only its default export.
const diffSequences = (diffModule as unknown as { default?: typeof diffModule }).default ?? diffModule;

/** An exact answer for a shuffled file takes quadratic time, so the search ends here with what it has found. */
const MAX_COMPARISONS = 4_000_000;
const SPENT = Symbol('spent');

/** For each item of `after`, its place in `before` along their longest common subsequence, or -1. */
export function commonPlaces<T>(before: readonly T[], after: readonly T[]): Int32Array {
  const places = new Int32Array(after.length).fill(-1);
  const a = sharedIndices(before, after);
  const b = sharedIndices(after, before);
  let comparisons = 0;

  try {
    diffSequences(
      a.length,
      b.length,
      (i, j) => {
        if (++comparisons > MAX_COMPARISONS) throw SPENT;
        return before[a[i] as number] === after[b[j] as number];
      },
      (count, i, j) => {
        for (let k = 0; k < count; k++) places[b[j + k] as number] = a[i + k] as number;
      },
    );
  } catch (error) {
    if (error !== SPENT) throw error;
  }
  return places;
}

/** Items that only one side has can't be common, and leaving them out makes a rewrite cheap to compare. */
function sharedIndices<T>(items: readonly T[], others: readonly T[]): number[] {
  const known = new Set(others);
  const indices: number[] = [];
  for (let i = 0; i < items.length; i++) if (known.has(items[i] as T)) indices.push(i);
  return indices;
}
