import { createContext } from 'react';

// A link to a quotation carries its length and a hash. That keeps a private prompt out of addresses and access logs,
// and a link can't put words on the page that the step doesn't hold.

const BASE = 16_777_619;

const extend = (hash: number, code: number): number => (Math.imul(hash, BASE) + code) | 0;

export function fingerprint(passage: string): string {
  let hash = 0;
  for (let i = 0; i < passage.length; i++) hash = extend(hash, passage.charCodeAt(i));
  return `${passage.length}-${(hash >>> 0).toString(36)}`;
}

export type Span = [start: number, end: number];

/** Where a text first holds the passage that has this fingerprint. */
export function findPassage(text: string, print: string | undefined): Span | null {
  const [, size, digits = ''] = /^([1-9]\d*)-(\w+)$/.exec(print ?? '') ?? [];
  const length = Number(size);
  if (!(length <= text.length)) return null;
  const wanted = Number.parseInt(digits, 36) | 0;
  let hash = 0;
  // What the character that leaves the window has been multiplied by.
  let weight = 1;
  for (let i = 0; i < text.length; i++) {
    hash = extend(hash, text.charCodeAt(i));
    if (i < length) weight = Math.imul(weight, BASE);
    else hash = (hash - Math.imul(weight, text.charCodeAt(i - length))) | 0;
    if (i + 1 >= length && hash === wanted) return [i + 1 - length, i + 1];
  }
  return null;
}

/** The fingerprint of the passage that each `Prose` below marks. */
export const QuotedContext = createContext<string | undefined>(undefined);
