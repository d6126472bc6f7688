import { ThroughlineError } from '../errors/index.ts';
import type { Context } from '../ports/index.ts';
import { findFiles } from './files.ts';
import type { Candidate, Found, FoundKind, Source } from './found.ts';
import { findParts } from './parts.ts';
import { asPath, asWords, EXACT } from './sought.ts';
import { findCommits, findGoals, findTasks } from './work.ts';

/** Of equally good matches, those of an earlier kind come first. */
const SOURCES: Record<FoundKind, Source> = {
  requirement: findParts('requirement'),
  file: findFiles,
  goal: findGoals,
  task: findTasks,
  commit: findCommits,
  section: findParts('section'),
};

export const DEFAULT_FOUND = 20;
export const MAX_FOUND = 100;
const MAX_LENGTH = 1000;

/** How many of each kind are sure of a place, so that a thousand files don't hide the one goal. */
const OF_EACH_KIND = 4;

export interface FindOptions {
  kinds?: readonly FoundKind[] | null | undefined;
  first?: number | null | undefined;
}

export interface Findings {
  nodes: Found[];
  hasMore: boolean;
}

const nearestFirst = (candidates: Candidate[]): Candidate[] => candidates.toSorted((a, b) => a.distance - b.distance);

function toFound({ distance, ...candidate }: Candidate): Found {
  return { key: null, path: null, line: null, at: null, goalId: null, ...candidate, exact: distance === EXACT };
}

/** Whatever goes by these words, in any order. Exact matches come first. */
export async function find(ctx: Context, typed: string, { kinds, first }: FindOptions = {}): Promise<Findings> {
  const size = first ?? DEFAULT_FOUND;
  if (size < 1 || size > MAX_FOUND)
    throw new ThroughlineError(
      size < 1 ? 'BAD_INPUT' : 'LIMIT_EXCEEDED',
      `Find from 1 to ${MAX_FOUND} things, not ${size}.`,
    );
  if (typed.length > MAX_LENGTH)
    throw new ThroughlineError('LIMIT_EXCEEDED', `Find with at most ${MAX_LENGTH} characters.`);
  const wanted = Object.entries(SOURCES).filter(([kind]) => kinds?.includes(kind as FoundKind) ?? true);
  const lists = await Promise.all(
    wanted.map(async ([kind, source]) => {
      // Only a file has lines. To the others, `:12` is text like any other.
      const found = await source(ctx, kind === 'file' ? asPath(typed, ctx.workspace?.root) : asWords(typed));
      return nearestFirst([...new Map(found.map((each) => [each.id, each])).values()]);
    }),
  );
  const all = nearestFirst(lists.flat());
  const leaders = new Set(lists.flatMap((list) => list.slice(0, OF_EACH_KIND)));
  const isSure = (each: Candidate) => each.distance === EXACT || leaders.has(each);
  const chosen = new Set([...all.filter(isSure), ...all.filter((each) => !isSure(each))].slice(0, size));
  return { nodes: all.filter((each) => chosen.has(each)).map(toFound), hasMore: all.length > size };
}
