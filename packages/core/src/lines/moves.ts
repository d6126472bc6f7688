import type { Context, LineSpan, Origin, Workspace } from '../ports/index.ts';
import { type Target, toTarget } from './align.ts';
import { type Arrival, arrivalOf, type Credit, creditLines, type Revision, STRONG_SUPPORT } from './credit.ts';
import { splitLines } from './hash.ts';
import { fileHistory, oldestFirst } from './history.ts';
import { LEAST_REPEAT } from './repeats.ts';

/** Bounds on the search for where unexplained lines came from. */
const MAX_BLOCKS = 200;
/** A longer block is data, and git can take a minute to look for its source. */
const MAX_BLOCK_LINES = 5_000;
const MAX_SOURCE_FILES = 200;
const MAX_COMMITS = 10;
const EDITS_BEFORE_COMMIT = 100;
/** Blocks this few places apart moved together. */
const MAX_BETWEEN = 3;
/** In characters. */
const LEAST_TELLING = 8;

/** A file part-way through being credited. */
export interface Crediting {
  path: string;
  target: Target;
  arrivals: Arrival[];
  credits: (Credit | null)[];
  /** The paths whose revisions have had their turn. */
  seen: Set<string>;
  /** The only places that need an answer, or null for all. */
  focus: readonly number[] | null;
}

/** Each line's arrival, from spans in order. A line in none of them gets `fallback`'s answer. */
export function arrivalsOf(
  target: Target,
  origins: readonly Origin[],
  now: string,
  fallback: (place: number) => Arrival,
): Arrival[] {
  const arrivals = origins.map(({ commit }) => arrivalOf(commit, now));
  let next = 0;
  return target.indices.map((index, place) => {
    while ((origins[next]?.endLine ?? Number.POSITIVE_INFINITY) <= index) next++;
    const inside = (origins[next]?.startLine ?? Number.POSITIVE_INFINITY) <= index + 1;
    return inside ? (arrivals[next] as Arrival) : fallback(place);
  });
}

/**
 * Credits blocks that were written in another file. Git suggests the files that committed lines came from. For a
 * move that git never saw, the suspects are the changed files and the last edits before the lines' commit.
 * Returns the revisions that it read.
 */
export async function creditMoves(ctx: Context, workspace: Workspace, file: Crediting): Promise<Revision[]> {
  const { target, credits } = file;
  const blocks = unexplainedBlocks(file);
  if (blocks.length === 0) return [];
  const places = blocks.flat();
  const spans = blocks.map((block): LineSpan => {
    const lineOf = (place: number | undefined): number => (target.indices[place as number] as number) + 1;
    return { startLine: lineOf(block[0]), endLine: lineOf(block.at(-1)) };
  });
  const asked = spans.filter(({ startLine, endLine }) => endLine - startLine < MAX_BLOCK_LINES);
  const uncommitted = places.some((place) => file.arrivals[place]?.commit === null);
  const timesOf = (arrivals: readonly Arrival[]): number[] =>
    commonestTimes(places.map((place) => arrivals[place] as Arrival));
  const expected = timesOf(file.arrivals);
  // Git seldom finds an earlier commit, so the store is read while it looks.
  const [origins, dirty, early] = await Promise.all([
    asked.length > 0 ? workspace.movedOrigins(file.path, asked) : [],
    uncommitted ? workspace.dirtyPaths() : [],
    editsBefore(ctx, expected),
  ]);
  const arrivals = arrivalsOf(target, origins, ctx.now(), (place) => file.arrivals[place] as Arrival);

  const suggested = [...new Set([...origins.flatMap((origin) => origin.paths), ...dirty])].slice(0, MAX_SOURCE_FILES);
  const histories = await fileHistory(ctx, suggested, file.seen);
  const times = timesOf(arrivals);
  const recent = times.join() === expected.join() ? early : await editsBefore(ctx, times);
  const suspects = oldestFirst([...histories, ...recent.filter(({ artifact_path }) => !file.seen.has(artifact_path))]);

  const found = creditLines(target, arrivals, suspects);
  const bySource = new Map<string, number[]>();
  for (const place of places) {
    const claim = found[place];
    if (!claim || claim.support < LEAST_REPEAT || claim.matched < 2) continue;
    const source = claim.revision.artifact_path;
    if (!bySource.has(source)) bySource.set(source, []);
    bySource.get(source)?.push(place);
  }
  for (const [source, claimed] of bySource) {
    const remaining = toTarget(splitLines((await workspace.read(source)) ?? ''));
    const blocks = neighbouring(claimed);
    for (const [i, block] of blocks.entries()) {
      if (isBoilerplate(blocks, i, target)) continue;
      const strong = block.some((place) => (found[place]?.support ?? 0) >= STRONG_SUPPORT);
      if (!hasLeft(block, target, remaining, strong)) continue;
      // A brace above a block closes what stands above it.
      for (const place of block.slice(block.findIndex((place) => target.weights[place] !== 0)))
        credits[place] = { revision: (found[place] as Credit).revision, match: 'moved' };
    }
  }
  return suspects;
}

/**
 * Lines that the file has several times, such as a test's set-up, may have been typed anew. They moved only if lines
 * that are one of a kind moved with them. One such line could be chance.
 */
function isBoilerplate(blocks: readonly number[][], i: number, { keys, weights, places }: Target): boolean {
  const [first = 0, last = 0] = [blocks[i]?.[0], blocks[i]?.at(-1)];
  const near = blocks.filter(
    (block) => (block[0] as number) <= last + MAX_BETWEEN && (block.at(-1) as number) >= first - MAX_BETWEEN,
  );
  const telling = near
    .flat()
    .filter((place) => (weights[place] as number) >= LEAST_TELLING && places.get(keys[place] as number)?.length === 1);
  return telling.length < 2;
}

/** Lines that their source still holds were copied, or are boilerplate. A small block must have left whole. */
function hasLeft(block: readonly number[], target: Target, source: Target, strong: boolean): boolean {
  const gone = block.filter((place) => !source.places.has(target.keys[place] as number));
  const [left, whole] = [weightOf(gone, target), weightOf(block, target)];
  return strong ? left * 3 > whole : left === whole && whole >= LEAST_REPEAT;
}

function unexplainedBlocks({ target, credits, focus }: Crediting): number[][] {
  return neighbouring([...credits.keys()].filter((place) => !credits[place]))
    .filter(
      (block) => weightOf(block, target) >= LEAST_REPEAT && (focus?.some((place) => block.includes(place)) ?? true),
    )
    .slice(0, MAX_BLOCKS);
}

function weightOf(places: readonly number[], { weights }: Target): number {
  return places.reduce((sum, place) => sum + (weights[place] as number), 0);
}

function neighbouring(places: readonly number[]): number[][] {
  const blocks: number[][] = [];
  for (const place of places) {
    if (blocks.at(-1)?.at(-1) === place - 1) blocks.at(-1)?.push(place);
    else blocks.push([place]);
  }
  return blocks;
}

function commonestTimes(arrivals: readonly Arrival[]): number[] {
  const lines = new Map<number, number>();
  for (const { authored } of arrivals) lines.set(authored, (lines.get(authored) ?? 0) + 1);
  return [...lines]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_COMMITS)
    .map(([time]) => time);
}

async function editsBefore(ctx: Context, times: readonly number[]): Promise<Revision[]> {
  const found = await ctx.store.find(
    times.map((time) => ({
      from: 'revision' as const,
      where: { created_at: { lte: new Date(time).toISOString() } },
      order: ['created_at' as const],
      descending: true,
      limit: EDITS_BEFORE_COMMIT,
    })),
  );
  return [...new Map(found.flat().map((revision) => [revision.id, revision])).values()];
}
