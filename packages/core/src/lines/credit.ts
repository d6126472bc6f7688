import type { Commit, Row } from '../ports/index.ts';
import { isOwn } from '../records/index.ts';
import { align, type Target } from './align.ts';
import { unpack } from './hash.ts';

export type Revision = Row<'revision'>;

/** Support is counted in matching characters. A short line alone has less than this. */
const LEAST_SUPPORT = 12;
/** More than any one line has. An edit that is old, or of another file, needs this much. */
export const STRONG_SUPPORT = 60;
/** Past this, two matches are equally sure, and time decides. */
const FULL_SUPPORT = 160;
export const OLD_MS = 24 * 3_600_000;
/** Git drops the fraction of a second. */
const SECOND_MS = 1_000;

/** When a line entered the repository. */
export interface Arrival {
  commit: Commit | null;
  authored: number;
  committed: number;
}

export function arrivalOf(commit: Commit | null, now: string): Arrival {
  if (!commit) return { commit, authored: Date.parse(now), committed: Number.POSITIVE_INFINITY };
  return {
    commit,
    authored: Date.parse(commit.authoredAt) + SECOND_MS,
    committed: Date.parse(commit.committedAt) + SECOND_MS,
  };
}

/**
 * How a line is tied to its revision.
 * - `written`: the revision put it in this file, under its present name or a former one.
 * - `moved`: the revision put it in another file, which it has left.
 * - `repeated`: it is part of a copy of what the revision wrote. Who made the copy is not recorded.
 */
export type LineMatch = 'written' | 'moved' | 'repeated';

export interface Credit {
  revision: Revision;
  match: LineMatch;
}

/** One revision's case for having written one line. */
export interface Claim extends Credit {
  support: number;
  /** How many neighbouring lines match, this one included. */
  matched: number;
  /** Every line that the revision added is still there. */
  intact: boolean;
  /** The revision only shows that the line was there already. */
  context: boolean;
  /** It came after the commit was authored, so only an amend or a squash could have let it in. */
  late: boolean;
  /** The revision doesn't tell its new lines from those that it repeated. */
  mayBeOlder: boolean;
}

/** For each line of the target, the revision that wrote it, if the evidence says. `revisions` are oldest first. */
export function creditLines(
  target: Target,
  arrivals: readonly (Arrival | null)[],
  revisions: readonly Revision[],
): (Claim | null)[] {
  const claims: (Claim[] | undefined)[] = new Array(target.keys.length);
  const sessionStarts = new Map<string, number>();
  for (const revision of revisions) {
    const time = Date.parse(revision.created_at);
    const session = revision.session_id ?? revision.id;
    const started = sessionStarts.get(session) ?? time;
    sessionStarts.set(session, started);

    const lines = unpack(revision.fingerprints);
    const runs = align(lines, target, (place) => {
      const arrival = arrivals[place];
      return arrival && precedes(revision, time, arrival) ? Math.max(0, arrival.authored - time) : null;
    });
    if (runs.length === 0) continue;
    const intact = lines.keys.every((key, i) => !lines.added[i] || target.places.has(key));
    for (const { from, to, length, support } of runs) {
      const isAllOfBoth = length === lines.keys.length && length === target.keys.length;
      const holdsOlder = (arrival: Arrival | null): boolean => arrival !== null && !precedes(revision, time, arrival);
      const mayBeOlder =
        mayRepeat(revision) || (isLogged(revision) && arrivals.slice(to, to + length).some(holdsOlder));
      for (let k = 0; k < length; k++) {
        const arrival = arrivals[to + k];
        if (!arrival || !precedes(revision, time, arrival)) continue;
        const late = arrival.commit !== null && time >= arrival.authored;
        const doubtful = (late || arrival.authored - time > OLD_MS) && !intact;
        if (!isAllOfBoth && support < (doubtful ? STRONG_SUPPORT : LEAST_SUPPORT)) continue;
        // A session that began after the commit was authored found those lines in the file.
        if (late && mayRepeat(revision) && started >= arrival.authored) continue;
        const claim: Claim = {
          revision,
          match: 'written',
          support,
          matched: length,
          intact,
          context: !lines.added[from + k],
          late,
          mayBeOlder,
        };
        claims[to + k] ??= [];
        claims[to + k]?.push(claim);
      }
    }
  }
  return withBracesSettled(target, claims);
}

function precedes(revision: Revision, time: number, { commit, committed }: Arrival): boolean {
  const sha = revision.git_sha;
  // A captured edit names the HEAD that it was made on. A logged one may name the commit that holds it.
  if (sha && sha.length >= 7 && commit?.sha.startsWith(sha) && revision.tool_call_id === null) return true;
  return time < committed && !(revision.tool_call_id !== null && sha === commit?.sha && time >= committed - SECOND_MS);
}

/** A file written whole over an unknown predecessor holds old lines and new ones alike. */
export function mayRepeat({ fingerprints, change }: Revision): boolean {
  return fingerprints?.whole_file === true && change !== 'created';
}

/** The text of a logged change is its caller's word, and callers often send more than they added. */
function isLogged({ tool_call_id, change }: Revision): boolean {
  return tool_call_id === null && change !== 'created';
}

/** The latest of the claims that are about as well supported as the best, and in time for the commit if any is. */
function bestClaim(claims: readonly Claim[]): Claim | null {
  const best = claims.reduce((most, claim) => Math.max(most, claim.context ? 0 : claim.support), 0);
  const isSure = ({ support }: Claim): boolean => support >= Math.min(best, FULL_SUPPORT) / 2;
  // Anyone can send the same edit again with a later time, so one that was seen here outranks all that were told.
  const isSeen = (claim: Claim): boolean =>
    isOwn(claim.revision) && isSure(claim) && !(claim.context || claim.late || claim.mayBeOlder);
  const seen = claims.findIndex(isSeen);
  let winner: Claim | null = null;
  let existed = false;
  for (const [i, claim] of claims.entries()) {
    if (seen >= 0 && i > seen && !isOwn(claim.revision)) continue;
    const sure = isSure(claim);
    const own = !claim.context && !(existed && (isLogged(claim.revision) || mayRepeat(claim.revision)));
    if (own && sure && !(claim.late && winner?.late === false && isSure(winner))) winner = claim;
    if (!existed && (sure || claim.intact || claim.support >= STRONG_SUPPORT)) {
      existed = true;
      if (own) winner = claim;
    }
  }
  return winner;
}

/** A brace goes to a revision that holds it and that also wrote the nearest line with words, above or below. */
function withBracesSettled({ weights }: Target, claims: readonly (Claim[] | undefined)[]): (Claim | null)[] {
  const credits = weights.map((weight, i) => (weight > 0 ? bestClaim(claims[i] ?? []) : null));
  for (const step of [1, -1]) {
    let neighbour: Revision | undefined;
    for (let i = step > 0 ? 0 : weights.length - 1; i >= 0 && i < weights.length; i += step) {
      if (weights[i] !== 0) neighbour = credits[i]?.revision;
      else credits[i] ??= claims[i]?.find((claim) => claim.revision === neighbour && !claim.context) ?? null;
    }
  }
  return credits;
}
