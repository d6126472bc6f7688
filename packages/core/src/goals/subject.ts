import type { Title, TurnDigest } from '../records/index.ts';
import { termsIn } from './evidence.ts';
import { topicTerms } from './words.ts';

/** What some turns keep coming back to, by which a title for them is judged. */
export class Subject {
  /** The share of the turns that use each term, in their replies where they have one. */
  readonly #weights = new Map<string, number>();

  constructor(turns: readonly TurnDigest[]) {
    for (const turn of turns)
      for (const term of termsIn([{ ...turn, prompt: turn.reply ? null : turn.prompt }]))
        this.#weights.set(term, (this.#weights.get(term) ?? 0) + 1 / turns.length);
  }

  /** The best fit first. The first title is the likeliest to name the whole, so a later one must fit clearly better. */
  ranked<T extends Title>(titles: readonly T[], headStart = 1.4): T[] {
    const fits = titles.map((title, i) => ({ title, fit: this.#fit(title) * (i === 0 ? headStart : 1) }));
    return fits.sort((a, b) => b.fit - a.fit).map(({ title }) => title);
  }

  /** Only its best few words count, so that length alone wins nothing. */
  #fit({ text }: Title): number {
    const weights = topicTerms(text, 20).map((term) => this.#weights.get(term) ?? 0);
    return weights
      .sort((a, b) => b - a)
      .slice(0, 4)
      .reduce((sum, weight) => sum + weight, 0);
  }
}
