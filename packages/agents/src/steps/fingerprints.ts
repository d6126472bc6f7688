import { fingerprint, fingerprintEdits, fingerprintPatch } from '@throughline/core/lines';
import type { Fingerprints } from '@throughline/core/records';
import type { Edit } from './model.ts';

/** From the best that is known of a change. Null where nothing is known of its lines. */
export function fingerprintsOf(edit: Edit, redactPatterns: readonly string[]): Fingerprints | null {
  if (edit.fingerprints) return edit.fingerprints;
  if (edit.patch) return fingerprintPatch(edit.patch, { redactPatterns });
  if (edit.replacements) return fingerprintEdits(edit.replacements, { redactPatterns });
  return edit.added ? fingerprint(edit.added, { wholeFile: edit.wholeFile, redactPatterns }) : null;
}
