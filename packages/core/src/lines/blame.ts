import { type Attestation, type Claim, claimsOn } from '../attestations/index.ts';
import { requirePath } from '../paths/index.ts';
import type { Commit, Context, LineSpan, Origin } from '../ports/index.ts';
import { toTarget } from './align.ts';
import { creditAsWritten } from './as-written.ts';
import { arrivalOf, type Credit, creditLines, type LineMatch, type Revision } from './credit.ts';
import { splitLines } from './hash.ts';
import { fileHistory, oldestFirst } from './history.ts';
import { arrivalsOf, creditMoves } from './moves.ts';
import { backdateReformatted } from './reformatted.ts';
import { creditRepeats } from './repeats.ts';
import { refusal, requireWorkspace } from './source.ts';

export interface BlameRange extends LineSpan {
  /** Null for lines that aren't committed. */
  commit: Commit | null;
  /** Null means no evidence, not that a person wrote them. */
  revision: Revision | null;
  match: LineMatch | null;
  /** For lines that no edit holds, from `withAttestations`. */
  attestation?: Attestation | undefined;
}

export interface Blame {
  path: string;
  lines: string[];
  /** In order, and every line is in exactly one. */
  ranges: BlameRange[];
}

/** What git and the disk say of a file. It needs no records, so it can be read while they are brought up to date. */
export interface CheckedOutFile {
  path: string;
  lines: string[];
  origins: Origin[];
}

export async function checkedOutFile(ctx: Context, given: string): Promise<CheckedOutFile> {
  const workspace = requireWorkspace(ctx);
  const path = requirePath(given, workspace.root);
  const file = await workspace.sourceWithOrigins(path);
  if ('unreadable' in file) throw refusal(file.unreadable, path);
  return { path, lines: splitLines(file.text), origins: file.origins };
}

export async function blame(ctx: Context, path: string): Promise<Blame> {
  const file = await checkedOutFile(ctx, path);
  const [blamed, claims] = await Promise.all([blameFile(ctx, file), claimsOn(ctx, file.path, file.origins)]);
  return { ...blamed, ranges: withAttestations(blamed.ranges, claims) };
}

/** Splits the ranges that no edit holds by what other tools say of their lines. */
export function withAttestations(ranges: readonly BlameRange[], claims: ReadonlyMap<number, Claim>): BlameRange[] {
  return ranges.flatMap((range) => {
    if (range.revision || claims.size === 0) return range;
    const parts: BlameRange[] = [];
    for (let line = range.startLine; line <= range.endLine; line++) {
      const claim = claims.get(line);
      const attestation = claim && claim !== 'person' ? claim : undefined;
      const last = parts.at(-1);
      if (last && last.attestation === attestation) last.endLine = line;
      else parts.push({ ...range, startLine: line, endLine: line, attestation });
    }
    return parts;
  });
}

/** With `onlyLine`, other lines may be left unknown where explaining them would take a search. */
export async function blameFile(ctx: Context, file: CheckedOutFile, onlyLine: number | null = null): Promise<Blame> {
  const { path, lines, origins } = file;
  const target = toTarget(lines);
  const lastCommit = origins.at(-1)?.commit ?? null;
  const pastGitsEnd = arrivalOf(lastCommit, ctx.now());
  const arrivals = arrivalsOf(target, origins, ctx.now(), () => pastGitsEnd);
  const seen = new Set<string>();
  const history = await fileHistory(ctx, [path, ...origins.flatMap((origin) => origin.paths)], seen);
  const claims = creditLines(target, arrivals, history);
  // A blank line takes its credit from its neighbours, so those either side are the ones to explain.
  const next = onlyLine === null ? 0 : target.indices.findIndex((index) => index >= onlyLine - 1);
  const focus = onlyLine === null ? null : target.indices[next] === onlyLine - 1 ? [next] : [next - 1, next];
  const workspace = requireWorkspace(ctx);
  const backdated = await backdateReformatted(workspace, { path, lines, target, arrivals, claims, focus }, ctx.now());
  const credits: (Credit | null)[] = backdated ? creditLines(target, arrivals, history) : claims;
  const isOpen = (): boolean => !(focus ?? [...credits.keys()]).every((place) => credits[place]);
  if (isOpen()) creditAsWritten({ lines, target, arrivals, credits, focus }, history);
  if (isOpen()) {
    const suspects = await creditMoves(ctx, workspace, { path, target, arrivals, credits, seen, focus });
    creditRepeats(target, arrivals, oldestFirst([...history, ...suspects]), credits);
    // Whether a copy counts depends on the rest of its commit.
    if (focus?.some((place) => credits[place]?.match === 'repeated')) return blameFile(ctx, file);
  }

  const commits = lines.map(() => lastCommit);
  for (const { startLine, endLine, commit } of origins) commits.fill(commit, startLine - 1, endLine);
  return { path, lines, ranges: toRanges(commits, lineCredits(commits, target.indices, credits)) };
}

/** A blank line goes with a neighbour from its own commit, unless that commit also holds an unknown neighbour. */
function lineCredits(
  commits: readonly (Commit | null)[],
  indices: readonly number[],
  credits: readonly (Credit | null)[],
): (Credit | null)[] {
  const all: (Credit | null)[] = commits.map(() => null);
  for (const [place, index] of indices.entries()) {
    const above = credits[place] ?? null;
    const below = credits[place + 1] ?? null;
    const next = indices[place + 1] ?? commits.length;
    all[index] = above;
    if (!(above && below) && commits[index] === commits[next]) continue;
    for (let blank = index + 1; blank < next; blank++) {
      const sides = [commits[blank] === commits[index] && above, commits[blank] === commits[next] && below];
      // Of two edits that meet at a blank line, the later one put it there.
      if (above && below && below.revision.created_at > above.revision.created_at) sides.reverse();
      all[blank] = sides.find(Boolean) || null;
    }
  }
  return all;
}

function toRanges(commits: readonly (Commit | null)[], credits: readonly (Credit | null)[]): BlameRange[] {
  const ranges: BlameRange[] = [];
  for (const [i, commit] of commits.entries()) {
    const { revision = null, match = null } = credits[i] ?? {};
    const last = ranges.at(-1);
    if (last && last.commit === commit && last.revision === revision && last.match === match) last.endLine++;
    else ranges.push({ startLine: i + 1, endLine: i + 1, commit, revision, match });
  }
  return ranges;
}
