import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { type RuleGroup, type Span, tail } from './span.ts';

type Creator = (typeof rules)[number];
type Handlers = ReturnType<Creator['create']>;

/** These read a file from the disk, or obey comments that turn the others off. */
const NOT_FOR_WORDS = /rule-(?:gcp|filter-comments)$/;

let scanners: Handlers[] | undefined;
let reported = false;

/**
 * Secretlint's own runner is asynchronous and made for files. Its rules need no more of it than a place to report to.
 * They are given one word at a time, which bounds their work however they are written.
 */
function isIssuedKey(word: string): boolean {
  const context = {
    createTranslator: () => () => null,
    report: () => {
      reported = true;
    },
  } as unknown as Parameters<Creator['create']>[0];
  scanners ??= rules.filter(({ meta }) => !NOT_FOR_WORDS.test(meta.id)).map((rule) => rule.create(context, {}));
  reported = false;
  const source = { content: word } as Parameters<NonNullable<Handlers['file']>>[0];
  for (const scanner of scanners) scanner.file?.(source);
  return reported;
}

function issuedKey(match: RegExpExecArray): Span | null {
  const lead = /(?:\\[nrt]|%[\dA-F]{2})?([A-Za-z_]*)$/.exec(
    match.input.slice(Math.max(0, match.index - 16), match.index),
  );
  const word = (lead?.[1] ?? '') + match[0];
  return isIssuedKey(word.slice(0, 2_000)) ? tail(match, word) : null;
}

/** Keys in the formats that their issuers publish, by Secretlint's recommended rules. */
export function issuerRules(): RuleGroup {
  // Only a word with a long unbroken run, and a digit or two capitals together in it, is worth their time.
  const pattern = /(?:[_.-]|dapi)(?=[A-Za-z\d]{16})(?=[A-Za-z]{0,30}(?:\d|[A-Z]{2}))[\w+/-]+=*/g;
  return { hint: null, rules: [{ pattern, secret: issuedKey, whole: true }] };
}
