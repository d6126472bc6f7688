import type { Json, TrailContent, TrailFormat } from '@throughline/core/records';
import type { Fields } from '../files/index.ts';

export interface ReadingInput {
  value: Json;
  /** The number that the file's name ends in. */
  numberInName: number | null;
  root: string;
}

/** What a reader makes of one file. */
export interface Reading<F extends TrailFormat> {
  content: TrailContent[F];
  timestamp?: string | null;
  /** What may never change once it is written. */
  parts?: Record<string, Json>;
}

export type Reader<F extends TrailFormat> = (input: ReadingInput) => Reading<F>;

const PASSING = /^(pass(ed)?|approved?|success(ful)?|succeeded|ok|true)(_with_.*)?$/;
const FAILING =
  /^(fail(ed|ure)?|error(ed)?|timed_out|timeout|changes_re(quired|quested)|rejected|blocked|flagged|revised|concern(s|_raised)?|veto(ed)?|false)$/;

/** Null for a word that is neither a pass nor a failure. */
export function verdictOf(fields: Fields, ...names: string[]): boolean | null {
  const word =
    fields.word(...names) ?? String(fields.get(...names) === true || (fields.get(...names) === false ? false : ''));
  return PASSING.test(word) ? true : FAILING.test(word) ? false : null;
}

/** Numbers count from 1. */
export function ordinal(value: number | null): number | null {
  return value !== null && Number.isInteger(value) && value >= 1 && value <= 1_000_000 ? value : null;
}
