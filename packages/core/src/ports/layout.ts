import { ThroughlineError } from '../errors/index.ts';
import { LAYOUT_CHANGES } from './layout-changes.ts';

/** How a store arranges its records. It only rises, and is apart from the format of the records themselves. */
export const LAYOUT_VERSION = 1 + LAYOUT_CHANGES.length;

export interface LayoutChange {
  /** A collection, or an index of the cluster. */
  subject: string;
  sign: '+' | '-' | '~';
  /** As it is written after the sign. */
  what: string;
  /** The field whose values must be worked out from each row, if there is one. */
  field: string | null;
}

/** What a store of this layout lacks. */
export function changesSince(layout: number): LayoutChange[] {
  return LAYOUT_CHANGES.slice(Math.max(layout, 1) - 1).flatMap((line) => {
    const [subject = '', ...words] = line.split(' ');
    return words.map((word) => {
      const field = /^\+(\w+):|^~(\w+)$/.exec(word);
      return {
        subject,
        sign: word[0] as LayoutChange['sign'],
        what: word.slice(1),
        field: field?.[1] ?? field?.[2] ?? null,
      };
    });
  });
}

/** `store` starts the sentence. */
export function layoutTooNew(store: string, layout?: number): ThroughlineError {
  return new ThroughlineError(
    'FORMAT_TOO_NEW',
    `${store} has ${layout ? `layout ${layout}` : 'a newer layout'}, and this Throughline knows up to layout ${LAYOUT_VERSION}. It was left as it is. Upgrade Throughline, and restart any that is still running.`,
  );
}
