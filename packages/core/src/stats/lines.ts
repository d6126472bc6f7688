import type { Context } from '../ports/index.ts';
import { compareText } from '../text/index.ts';
import { type Authorship, census, type FileLines } from './census.ts';
import { byFolder } from './folders.ts';

export interface LineShare {
  /** Null where the record doesn't name it. */
  name: string | null;
  lines: number;
}

/** `total` is the sum of the five that follow it. */
export interface LineCounts {
  total: number;
  /** A recorded edit wrote them, here or in a file that they moved from. */
  written: number;
  /** No recorded edit holds them, and another tool says that an agent wrote them. */
  attested: number;
  /** They repeat an agent's lines, and who made the copy is not recorded. */
  copied: number;
  /** No evidence, which doesn't mean that a person wrote them. */
  unknown: number;
  /** In files that are yet to be read. */
  pending: number;
  fileCount: number;
  pendingFileCount: number;
  /** Each splits `written`, with the most lines first. */
  byAgent: LineShare[];
  byModel: LineShare[];
  /** The same for `attested`, under the names that the other tool gives. */
  attestedByAgent: LineShare[];
  attestedByModel: LineShare[];
}

export interface FolderLines extends LineCounts {
  path: string;
}

export interface LineStats extends LineCounts {
  /** The largest first. Each file is in one. */
  byFolder: FolderLines[];
  /** Lockfiles and the like, which are left out. */
  generatedFileCount: number;
}

/** Who wrote the lines that the checkout has now. Null where there is no checkout. */
export async function lineStats(ctx: Context, budgetMs?: number): Promise<LineStats | null> {
  if (!ctx.workspace) return null;
  const { files, generatedCount } = await census(ctx, ctx.workspace, budgetMs);
  const all = [...files].map(([path, file]) => ({ path, ...file }));
  return {
    ...countsOf(all),
    byFolder: [...byFolder(all)]
      .map(([path, own]) => ({ path, ...countsOf(own) }))
      .sort((a, b) => b.total - a.total || compareText(a.path, b.path)),
    generatedFileCount: generatedCount,
  };
}

function countsOf(files: readonly FileLines[]): LineCounts {
  const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);
  const authors = files.flatMap((file) => file.written ?? []);
  const unread = files.filter((file) => file.written === null);
  const total = sum(files.map(({ lines }) => lines));
  const written = sum(authors.map(([, , lines]) => lines));
  const claimed = files.flatMap((file) => file.attested);
  const attested = sum(claimed.map(([, , lines]) => lines));
  const copied = sum(files.map((file) => file.copied));
  const pending = sum(unread.map(({ lines }) => lines));
  const sharesBy = (all: readonly Authorship[], place: 0 | 1): LineShare[] => {
    const sums = new Map<string | null, number>();
    for (const author of all) sums.set(author[place], (sums.get(author[place]) ?? 0) + author[2]);
    return [...sums]
      .map(([name, lines]) => ({ name, lines }))
      .sort((a, b) => b.lines - a.lines || compareText(a.name ?? '', b.name ?? ''));
  };
  return {
    total,
    written,
    attested,
    copied,
    unknown: total - written - attested - copied - pending,
    pending,
    fileCount: files.length,
    pendingFileCount: unread.length,
    byAgent: sharesBy(authors, 0),
    byModel: sharesBy(authors, 1),
    attestedByAgent: sharesBy(claimed, 0),
    attestedByModel: sharesBy(claimed, 1),
  };
}
