import type { OriginNote } from '@throughline/core/origins';
import { paint } from '../shell/output.ts';
import { labelled, shortened, wrapped } from '../shell/prose.ts';

export function originLines(notes: readonly OriginNote[], full: boolean): string[] {
  const lines = notes.flatMap(({ type, text }) =>
    wrapped(text).map((line) => (type === 'disputed' ? paint('yellow', line) : line)),
  );
  return labelled('Origin', shortened(lines, full));
}
