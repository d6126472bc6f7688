import type { Revision } from '../lines/index.ts';
import type { BranchFile, Part } from './branch.ts';
import type { DiffLine } from './diff.ts';

const CONTEXT_LINES = 3;

export interface HunkLine {
  kind: DiffLine['kind'];
  text: string;
  /** Null on the side that lacks it. */
  oldLine: number | null;
  newLine: number | null;
  /** It is another group's change, shown here only for its place. */
  elsewhere: boolean;
  /** The edit that wrote it. */
  revision: Revision | null;
  /** The commit that made the change. Null for context, and for what isn't committed. */
  commit: string | null;
}

export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
  added: number;
  removed: number;
  lines: HunkLine[];
  /** The edit that wrote the most of it. Null where it only removes or moves lines, or no record explains it. */
  revision: Revision | null;
}

/** One part's changes to a file, each with the lines around it. Null asks for those that no record explains. */
export function hunksOf(file: BranchFile, part: Part | null): Hunk[] {
  const isOwn = (line: DiffLine): boolean => file.owners.get(line) === part;
  return file.hunks.flatMap((lines) => {
    const windows: [start: number, end: number][] = [];
    for (const [i, line] of lines.entries()) {
      if (!isOwn(line)) continue;
      const last = windows.at(-1);
      if (last && last[1] >= i - CONTEXT_LINES) last[1] = i + CONTEXT_LINES + 1;
      else windows.push([Math.max(0, i - CONTEXT_LINES), i + CONTEXT_LINES + 1]);
    }
    return windows.map(([start, end]) => hunkOf(file, lines.slice(start, end), isOwn));
  });
}

function hunkOf({ writers }: BranchFile, window: readonly DiffLine[], isOwn: (line: DiffLine) => boolean): Hunk {
  const own = window.filter(isOwn);
  const sizes = new Map<Revision, number>();
  for (const revision of own.flatMap((line) => writers.get(line) ?? []))
    sizes.set(revision, (sizes.get(revision) ?? 0) + 1);
  const added = own.filter(({ kind }) => kind === 'added').length;
  const oldLines = window.filter(({ kind }) => kind !== 'added').length;
  const newLines = window.filter(({ kind }) => kind !== 'removed').length;
  const first = window[0] as DiffLine;
  return {
    // As in git, an empty side starts at the line before.
    oldStart: oldLines > 0 ? first.oldLine : Math.max(0, first.oldLine - 1),
    oldLines,
    newStart: newLines > 0 ? first.newLine : Math.max(0, first.newLine - 1),
    newLines,
    added,
    removed: own.length - added,
    lines: window.map((line) => ({
      kind: line.kind,
      text: line.text,
      oldLine: line.kind === 'added' ? null : line.oldLine,
      newLine: line.kind === 'removed' ? null : line.newLine,
      elsewhere: line.kind !== 'context' && !isOwn(line),
      revision: writers.get(line) ?? null,
      commit: line.commit?.sha ?? null,
    })),
    revision: [...sizes].sort((a, b) => b[1] - a[1])[0]?.[0] ?? null,
  };
}
