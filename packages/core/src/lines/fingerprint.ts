import type { Fingerprints } from '../records/index.ts';
import { secretsIn } from '../redaction/index.ts';
import { commonPlaces } from './common.ts';
import { bareLine, type KeptLine, maskedLine, pack, splitLines } from './hash.ts';
import { differOnlyInWrapping } from './rewrap.ts';

/** Unchanged lines kept on each side of a change. They tell one `return null` from another. */
const CONTEXT_LINES = 3;

export interface FingerprintOptions {
  /** The user's own patterns for secrets, from `Rules`. */
  redactPatterns?: readonly string[];
  /** The change was seen on disk and may be a formatter's, so lines that it only split or joined aren't its own. */
  mayBeFormatted?: boolean;
}

/** One replacement. Either text may be a fragment or the whole file. */
export interface TextEdit {
  before: string;
  after: string;
}

/**
 * For new text whose predecessor is unknown. `wholeFile` says that it replaced the file, and so may repeat lines
 * that were there already.
 */
export function fingerprint(
  addedText: string,
  options: FingerprintOptions & { wholeFile?: boolean } = {},
): Fingerprints {
  const lines = linesOf(addedText, options).flatMap(({ hashed }) => (hashed ? { bare: hashed, added: true } : []));
  return pack(lines, options.wholeFile ?? false);
}

/** For replacements in one file. Lines that an edit only repeats, moves or re-indents are not its own. */
export function fingerprintEdits(edits: readonly TextEdit[], options: FingerprintOptions = {}): Fingerprints {
  const kept: KeptLine[] = [];
  for (const { before, after } of edits) {
    const lines = linesOf(after, options);
    const added = addedFlags(before, lines, options);
    let previous = -2;
    for (const [i, { hashed }] of lines.entries()) {
      if (!added.subarray(Math.max(0, i - CONTEXT_LINES), i + CONTEXT_LINES + 1).includes(1)) continue;
      if (i !== previous + 1 && kept.length > 0) kept.push(null);
      if (hashed) kept.push({ bare: hashed, added: added[i] === 1 });
      previous = i;
    }
  }
  return pack(kept, false);
}

/** For one file's hunks, without file headers: lines that start with `+`, `-` or a space, and `@@` between hunks. */
export function fingerprintPatch(lines: Iterable<string>, options: FingerprintOptions = {}): Fingerprints {
  let edit = { before: '', after: '' };
  const edits = [edit];
  for (const line of lines) {
    if (line.startsWith('@@')) {
      edit = { before: '', after: '' };
      edits.push(edit);
    }
    if (line[0] === '-' || line[0] === ' ') edit.before += `${line.slice(1)}\n`;
    if (line[0] === '+' || line[0] === ' ') edit.after += `${line.slice(1)}\n`;
  }
  return fingerprintEdits(edits, options);
}

interface Line {
  text: string;
  bare: string;
  /** What is hashed for it, if anything. */
  hashed: string | null;
}

/** A short secret could be guessed from its line's hash, so only what stands before a secret is hashed. */
function linesOf(text: string, { redactPatterns }: FingerprintOptions): Line[] {
  const secrets = secretsIn(text, redactPatterns);
  const lines: Line[] = [];
  let next = 0;
  let end = 0;
  for (const line of splitLines(text)) {
    const start = end;
    end += line.length + (text.startsWith('\r\n', start + line.length) ? 2 : 1);
    while ((secrets[next]?.[1] ?? end) <= start) next++;
    const bare = bareLine(line);
    if (bare === '') continue;
    const clear = (secrets[next]?.[0] ?? end) - start;
    if (clear >= line.length) lines.push({ text: line, bare, hashed: bare });
    else {
      const lead = bareLine(line.slice(0, Math.max(0, clear)));
      lines.push({ text: line, bare, hashed: /\w/.test(lead) ? maskedLine(lead) : null });
    }
  }
  return lines;
}

/** Which lines of `after` are new. */
function addedFlags(before: string, after: readonly Line[], { mayBeFormatted }: FingerprintOptions): Uint8Array {
  const oldLines = splitLines(before).filter(bareLine);
  const old = oldLines.map(bareLine);
  const places = commonPlaces(
    old,
    after.map(({ bare }) => bare),
  );
  const stayed = new Set(places);
  const removed = new Map<string, number>();
  for (const [i, bare] of old.entries()) if (!stayed.has(i)) removed.set(bare, (removed.get(bare) ?? 0) + 1);
  const added = Uint8Array.from(after, ({ bare }, i) => {
    if (places[i] !== -1) return 0;
    const spare = removed.get(bare) ?? 0;
    if (spare > 0) removed.set(bare, spare - 1);
    return spare > 0 ? 0 : 1;
  });
  for (let [from, oldFrom, i] = [0, 0, 0]; mayBeFormatted && i <= after.length; i++) {
    const place = places[i] ?? old.length;
    // A formatter's brackets match others by chance, so only a line with words ends a changed stretch.
    if (place === -1 || !/\w/.test(old[place] ?? 'end')) continue;
    const stretch = after.slice(from, i + 1).map(({ text }) => text);
    if (i > from && differOnlyInWrapping(oldLines.slice(oldFrom, place + 1), stretch)) added.fill(0, from, i);
    [from, oldFrom] = [i + 1, place + 1];
  }
  return added;
}
