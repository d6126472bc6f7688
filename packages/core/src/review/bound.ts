import type { ReviewFile } from './groups.ts';

/** The most that a review shows of one group's changes to a file, and of all together. */
const SHOWN = {
  file: { lines: 10_000, characters: 1_000_000 },
  all: { lines: 50_000, characters: 5_000_000 },
};

/**
 * Takes the hunks from the files that are past the bounds: first generated ones, then the longest. A file's are left out
 * whole, since a secret that is cut in two would no longer be redacted. Returns how many changed lines went.
 */
export function boundHunks(files: readonly ReviewFile[]): number {
  const sized = files.map((file) => {
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    return { file, lines: lines.length, characters: lines.reduce((sum, { text }) => sum + text.length, 0) };
  });
  sized.sort((a, b) => Number(a.file.generated) - Number(b.file.generated) || a.lines - b.lines);
  const room = { ...SHOWN.all };
  let omitted = 0;
  for (const { file, lines, characters } of sized) {
    if (
      lines <= Math.min(room.lines, SHOWN.file.lines) &&
      characters <= Math.min(room.characters, SHOWN.file.characters)
    ) {
      room.lines -= lines;
      room.characters -= characters;
      continue;
    }
    file.hunks = [];
    file.omittedLines = file.added + file.removed;
    omitted += file.omittedLines;
  }
  return omitted;
}
