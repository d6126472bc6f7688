import { stemOf } from '../text/index.ts';

const WORD = /[\w\u00c0-\u1fff\uac00-\ud7af]+|[\u3040-\u9fff]+/g;
const NAME_PART = /[A-Z]+(?![a-z])|[A-Z]?[^A-Z_]+/g;
const EVERYDAY = new Set(
  `the and for that this with from are was were not but you can has have had its let now will would should could when then
  than them they there what which also just into only does did all any one our out use get see how too via like need
  func function return const var err error nil null true false else string int bool type import package export`.split(
    /\s+/,
  ),
);

/** A text's words as they are compared. A name such as `planBatches` counts whole, and by its parts. */
export function stemsOf(text: string): Set<string> {
  const stems = new Set<string>();
  for (const word of new Set(text.match(WORD))) {
    if (word >= '\u3040' && word < '\ua000') {
      for (let i = 1; i < word.length; i++) stems.add(word.slice(i - 1, i + 1));
      continue;
    }
    const parts = word.match(NAME_PART) ?? [];
    if (parts.length > 1) stems.add(word.toLowerCase().replaceAll('_', ''));
    for (const part of parts) {
      const lower = part.toLowerCase();
      if (lower.length > 2 ? !EVERYDAY.has(lower) : /^\d\d$/.test(lower)) stems.add(stemOf(lower));
    }
  }
  return stems;
}

/** Some words about a change, such as its code or its commit's subject, and how much they say of it, from 0 to 1. */
export type Clue = readonly [text: string, weight: number];

/** Each stem's weight: that of its best clue, and a little more for each further one. */
export function topicOf(clues: readonly Clue[]): Map<string, number> {
  const topic = new Map<string, number>();
  for (const [text, weight] of clues) {
    const stems = stemsOf(text);
    // A long clue says less with each word.
    const each = weight * Math.min(1, Math.sqrt(20 / stems.size));
    for (const stem of stems) {
      const held = topic.get(stem) ?? 0;
      topic.set(stem, Math.max(held, each) + Math.min(held, each) / 3);
    }
  }
  return topic;
}

/** The share of the smaller set that the other holds too. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const stem of a) if (b.has(stem)) shared++;
  return shared / Math.max(1, Math.min(a.size, b.size));
}
