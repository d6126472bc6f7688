import type { Fingerprints } from '../records/index.ts';
import { withoutSecretLines } from '../redaction/index.ts';
import { commonPlaces } from './common.ts';
import { bareLine, type KeptLine, pack, splitLines } from './hash.ts';

/** Unchanged lines kept on each side of a change. They tell one `return null` from another. */
const CONTEXT_LINES = 3;

export interface FingerprintOptions {
  /** The user's own patterns for secrets, from `Rules`. */
  redactPatterns?: readonly string[];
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
  const lines = bareLines(addedText, options).map((bare) => ({ bare, added: true }));
  return pack(lines, options.wholeFile ?? false);
}

/** For replacements in one file. Lines that an edit only repeats, moves or re-indents are not its own. */
export function fingerprintEdits(edits: readonly TextEdit[], options: FingerprintOptions = {}): Fingerprints {
  const kept: KeptLine[] = [];
  for (const { before, after } of edits) {
    const lines = bareLines(after, options);
    const added = addedFlags(splitLines(before).map(bareLine).filter(Boolean), lines);
    let previous = -2;
    for (const [i, bare] of lines.entries()) {
      if (!added.subarray(Math.max(0, i - CONTEXT_LINES), i + CONTEXT_LINES + 1).includes(1)) continue;
      if (i !== previous + 1 && kept.length > 0) kept.push(null);
      kept.push({ bare, added: added[i] === 1 });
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

/** A short secret could be guessed from its line's hash, so such lines are left out. */
function bareLines(text: string, { redactPatterns }: FingerprintOptions): string[] {
  return splitLines(withoutSecretLines(text, redactPatterns)).map(bareLine).filter(Boolean);
}

function addedFlags(before: readonly string[], after: readonly string[]): Uint8Array {
  const places = commonPlaces(before, after);
  const stayed = new Set(places);
  const removed = new Map<string, number>();
  for (const [i, bare] of before.entries()) if (!stayed.has(i)) removed.set(bare, (removed.get(bare) ?? 0) + 1);
  return Uint8Array.from(after, (bare, i) => {
    if (places[i] !== -1) return 0;
    const spare = removed.get(bare) ?? 0;
    if (spare > 0) removed.set(bare, spare - 1);
    return spare > 0 ? 0 : 1;
  });
}
