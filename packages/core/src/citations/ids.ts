import { CONVENTIONS } from '../conventions/index.ts';
import type { Rules } from '../ports/index.ts';

/** An id or a path, and where in the text it starts. */
export interface Found {
  text: string;
  index: number;
}

export type IdRules = Pick<Rules, 'idPattern'>;

/** The most ids that one range, such as `T001-T014`, stands for. A longer one gives its two ends. */
export const MAX_RANGE = 200;
const MAX_ID = 200;

const NUMBER = String.raw`\d{1,6}(?:\.\d{1,4}){0,3}`;
const START = String.raw`(?<![A-Za-z\d])`;
const END = String.raw`(?![A-Za-z\d]|\.\d)`;
const FAMILIES = 'US|FR|NFR|SC|REQ|AC|UC|BR|TASK|STORY';
/** Models write these in place of a hyphen, and they look the same. */
const OTHER_HYPHENS = /[\u2010\u2011]/g;
const TRACED = String.raw`[A-Za-z]{1,20}~\p{L}[\p{L}\p{N}_-]{0,120}(?:\.[\p{L}\p{N}_-]{1,60}){0,10}(?:~\d{1,6})?`;
const CONVENTIONAL = [
  String.raw`(?:${FAMILIES})(?:-[A-Z][A-Z\d]{0,11}){0,3}-${NUMBER}[a-z]?`,
  `(?:US|FR|NFR|REQ)_?${NUMBER}`,
  `(?:us|fr|nfr|req|task|Us|Fr|Req|Task)-${NUMBER}`,
  String.raw`T-?\d{2,4}(?:\.\d{1,3})?[a-z]?(?!:\d)`,
  ...CONVENTIONS.flatMap(({ featureId }) => featureId ?? []),
].join('|');
const GENERIC = String.raw`[A-Z][A-Z\d]{0,11}(?:-[A-Z][A-Z\d]{0,11}){0,3}-${NUMBER}[a-z]?`;

/** Standards, algorithms and models, which are written just as ids are. */
const NOT_IDS = new Set(
  (
    'UTF UCS SHA SHA3 MD CRC AES RSA ISO IEC IEEE RFC PEP CVE CWE GHSA ECMA ES TLS SSL HTTP GPT GPL LGPL AGPL BSD MPL CC ' +
    'UTC GMT X COVID WCAG FIPS PKCS ARM WIN CP LATIN BASE JDK JSR EN'
  ).split(' '),
);

interface Patterns {
  id: RegExp;
  conventional: RegExp;
  custom: RegExp | null;
}

const compiled = new Map<string | null, Patterns>();

function patternsFor({ idPattern }: IdRules): Patterns {
  let patterns = compiled.get(idPattern);
  if (!patterns) {
    const written = idPattern === null ? `${CONVENTIONAL}|${GENERIC}` : CONVENTIONAL;
    patterns = {
      id: new RegExp(`${START}(?:${TRACED}|(?:${written})${END})`, 'gu'),
      conventional: new RegExp(`^(?:${CONVENTIONAL}|(?:User Story|Requirement|Task) ${NUMBER})$`),
      custom: idPattern === null ? null : new RegExp(`${START}(?:${idPattern.replace(/^\^|\$$/g, '')})${END}`, 'g'),
    };
    compiled.set(idPattern, patterns);
  }
  return patterns;
}

/** Whether this can only be a requirement's or a task's id, even with no document to check it against. */
export function isCertainId(id: string, rules: IdRules): boolean {
  const { conventional, custom } = patternsFor(rules);
  return conventional.test(id) || /^\w+~.+~\d+$/.test(id) || (custom !== null && id.match(custom)?.[0] === id);
}

/** Everything that may be an id, in order, with ranges expanded. Only the documents can say which are. */
export function findIds(written: string, rules: IdRules): Found[] {
  const text = written.replace(OTHER_HYPHENS, '-');
  const { id, custom } = patternsFor(rules);
  const own = custom ? writtenIds(text, custom) : [];
  const taken = new Set(own.map(({ index }) => index));
  const usual = writtenIds(text, id).filter(
    (found) => !taken.has(found.index) && !NOT_IDS.has(found.text.split('-', 1)[0] ?? ''),
  );
  return [...own, ...usual, ...spelledIds(text)].sort((a, b) => a.index - b.index);
}

const RANGE_END = / ?(?:[-–—]|\.{2,3}|…| (?:to|through) ) ?([A-Za-z][A-Za-z\d-]{0,30}?)?(\d{1,6})(?![A-Za-z\d]|\.\d)/y;
const SLASHED = /\/(\d{1,6})(?![\w-]|\.\w)/y;

function writtenIds(text: string, pattern: RegExp): Found[] {
  const found: Found[] = [];
  for (const { 0: id, index } of text.matchAll(pattern)) {
    if (id === '' || id.length > MAX_ID) continue;
    found.push({ text: id, index });
    const [, stem, digits] = /^(.*\D)(\d+)$/.exec(id) ?? [];
    if (stem === undefined || digits === undefined || id.includes('~')) continue;

    RANGE_END.lastIndex = index + id.length;
    const [gap = '', again, last = ''] = RANGE_END.exec(text) ?? [];
    // Without the letters again, "FR-001 - 3 retries" is a title and not a range.
    if (again ? again === stem : last.length === digits.length && /^\S+$/.test(gap))
      for (const number of numbersAfter(digits, last)) found.push({ text: stem + number, index });

    SLASHED.lastIndex = index + id.length;
    for (let more = SLASHED.exec(text); more?.[1]?.length === digits.length; more = SLASHED.exec(text))
      found.push({ text: stem + more[1], index });
  }
  return found;
}

function numbersAfter(first: string, last: string): string[] {
  const count = Number(last) - Number(first);
  if (count <= 0) return [];
  if (count >= MAX_RANGE) return [last];
  return Array.from({ length: count }, (_, i) => String(Number(first) + i + 1).padStart(first.length, '0'));
}

const SPELLED =
  /(?<![a-z\d])(requirements?|reqs?|(?:user )?stor(?:y|ies)|tasks?)(?:\*\*|__)?:?(?:\*\*|__)? {1,3}#?(?=\d)/gi;
const LISTED = new RegExp(`(${NUMBER})(?: ?(?:[-–—]|to|through) ?(${NUMBER}))?${END}(,? and |, ?| ?& ?)?`, 'y');

/** `Requirements: 1.1, 4.1–4.3`, `user story 2`, `task 2.1`. Bare numbers are ids only after such a word. */
function spelledIds(text: string): Found[] {
  const found: Found[] = [];
  for (const { 0: opening, 1: word = '', index } of text.matchAll(SPELLED)) {
    const label = /^r/i.test(word) ? 'Requirement' : /^t/i.test(word) ? 'Task' : 'User Story';
    LISTED.lastIndex = index + opening.length;
    for (let item = LISTED.exec(text); item; item = item[3] ? LISTED.exec(text) : null)
      for (const number of dottedRange(item[1] ?? '', item[2])) found.push({ text: `${label} ${number}`, index });
  }
  return found;
}

function dottedRange(first: string, last: string | undefined): string[] {
  if (last === undefined) return [first];
  const stem = first.slice(0, first.lastIndexOf('.') + 1);
  if (last.slice(0, last.lastIndexOf('.') + 1) !== stem) return last.includes('.') ? [first, last] : [first];
  return [first, ...numbersAfter(first.slice(stem.length), last.slice(stem.length)).map((number) => stem + number)];
}
