// Stores only find and count. Scoring is here, so that both give the same order, and in steps, so that a server goes on
// answering meanwhile.
import { type Context, countRows, type Row } from '../../ports/index.ts';
import { searchTerms } from '../../text/index.ts';
import type { Sought } from './words.ts';

/** A word in more steps than this is simply common. */
const MAX_COUNTED = 10_000;
/** BM25's constants. A step's usual length is fixed, so that its score doesn't depend on which others were read. */
const [K1, B, USUAL_LENGTH] = [1.2, 0.4, 150];
/** Two words this many terms apart get half of what neighbours get. */
const NEAR = 4;

export interface Scored {
  trace: Row<'trace'>;
  score: number;
  /** For each sought word, whether the step has it. */
  holds: boolean[];
}

/** SQLite answers on the server's own thread, so other requests get their turn only when this is awaited. */
export function letOthersRun(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve));
}

/** How much each word tells, by how few of the repository's steps have it. 0 for one that none has. */
export async function weightsOf(ctx: Context, sought: readonly Sought[]): Promise<number[]> {
  const steps = await countRows(ctx.store, 'trace');
  const weights: number[] = [];
  for (const { forms } of sought) {
    await letOthersRun();
    const count = await ctx.store.countMatches({ phrases: [], oneOf: [forms], atMost: MAX_COUNTED });
    weights.push(count === 0 ? 0 : Math.log(1 + (Math.max(0, steps - count) + 0.5) / (count + 0.5)));
  }
  return weights;
}

/** BM25, and more where different words of the query stand close together. */
export function scorer(sought: readonly Sought[], weights: readonly number[]): (trace: Row<'trace'>) => Scored {
  const byFirstTerm = new Map<string, { word: number; form: readonly string[] }[]>();
  for (const [word, { forms }] of sought.entries())
    for (const form of forms)
      byFirstTerm.set(form[0] ?? '', [...(byFirstTerm.get(form[0] ?? '') ?? []), { word, form }]);

  return (trace) => {
    const terms = searchTerms(trace).split(' ');
    const counts = sought.map(() => 0);
    const closeness = sought.map(() => 0);
    let before: { word: number; end: number } | null = null;
    for (let at = 0; at < terms.length; at++) {
      for (const { word, form } of byFirstTerm.get(terms[at] as string) ?? []) {
        if (!form.every((term, i) => terms[at + i] === term)) continue;
        counts[word] = (counts[word] ?? 0) + 1;
        if (before && before.word !== word) {
          const near = NEAR / (NEAR + Math.max(0, at - before.end));
          for (const each of [word, before.word]) closeness[each] = Math.max(closeness[each] ?? 0, near);
        }
        before = { word, end: at + form.length };
      }
    }
    const damping = K1 * (1 - B + (B * terms.length) / USUAL_LENGTH);
    const score = counts.reduce(
      (sum, count, i) => sum + (weights[i] ?? 0) * ((count * (K1 + 1)) / (count + damping) + (closeness[i] ?? 0)),
      0,
    );
    return { trace, score, holds: counts.map((count) => count > 0) };
  };
}
