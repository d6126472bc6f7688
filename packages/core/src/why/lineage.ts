import { type ChangeLineage, changeLineages, lineageOf } from '../lineage/index.ts';
import type { BlameRange } from '../lines/index.ts';
import type { Context } from '../ports/index.ts';
import { artifactId } from '../records/index.ts';
import { authorOf } from './contributions.ts';

interface Asked {
  lines: readonly string[];
  /** Those of the lines that are asked about, and those of the whole file. */
  ranges: readonly BlameRange[];
  blamed: readonly BlameRange[];
}

/** With no lines, the lineage of the whole file. */
export async function lineageOfLines(ctx: Context, path: string, asked: Asked | null): Promise<ChangeLineage> {
  if (!asked) return { ...(await lineageOf(ctx, artifactId(path))), fileLinks: [] };
  const { lines, ranges, blamed } = asked;
  const workOf = (range: BlameRange): string | undefined => {
    const author = authorOf(range);
    return author ? (author.turn_id ?? author.id) : range.commit?.sha;
  };
  const works = new Set(ranges.map(workOf));
  const revisions = [...new Set(ranges.flatMap((range) => authorOf(range) ?? []))];
  const commits = ranges.flatMap(({ commit }) => (commit && !commit.historyCut ? commit.sha : []));
  const place = { lines, spans: ranges, written: blamed.filter((range) => works.has(workOf(range))) };
  const [lineage] = await changeLineages(ctx, [{ path, revisions, commits, place }]);
  return lineage as ChangeLineage;
}
