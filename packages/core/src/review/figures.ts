import type { CommitDiff, FileDiff } from '../ports/index.ts';

const MAX_LINE_LENGTH = 300;
/** A name such as `sliceSize` or `MAX_ROWS`, which no sentence holds by chance. */
const NAME = /\b\w*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])\w*/g;

/** Each name in a text with each of its numbers, however their thousands are set off. */
function settingsIn(text: string): string[] {
  const figures = text.replace(/(?<=\d)[_,](?=\d{3}\b)/g, '').match(/\b\d{2,}\b/g) ?? [];
  const names = figures.length > 0 ? (text.match(NAME) ?? []) : [];
  return names.flatMap((name) => figures.map((figure) => `${name.toLowerCase()} ${figure}`));
}

/**
 * Returns a test for words that give a name a number which one of a branch's commits set and a later one changed. They
 * tell of code that is gone.
 */
export function outdatedFigures(history: readonly CommitDiff[], diff: readonly FileDiff[]): (text: string) => boolean {
  const added = (files: readonly FileDiff[]): string[] =>
    files.flatMap(({ hunks }) =>
      hunks.flat().flatMap(({ added, text }) => (added && text.length <= MAX_LINE_LENGTH ? settingsIn(text) : [])),
    );
  let dropped: Set<string> | undefined;
  return (text) => {
    // Only a description asks, so a review doesn't pay for reading every line.
    if (!dropped) {
      dropped = new Set(history.flatMap(({ files }) => added(files)));
      for (const setting of added(diff)) dropped.delete(setting);
    }
    return settingsIn(text).some((setting) => dropped?.has(setting));
  };
}
