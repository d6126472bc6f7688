import type { Workspace } from '../ports/index.ts';
import { type Target, toTarget } from './align.ts';
import { commonPlaces } from './common.ts';
import { type Arrival, arrivalOf, type Claim } from './credit.ts';
import { splitLines } from './hash.ts';

/** Each costs two runs of git. The newest are looked into. */
const MAX_REVISIONS = 10;

interface Reading {
  path: string;
  lines: readonly string[];
  target: Target;
  arrivals: Arrival[];
  claims: readonly (Claim | null)[];
  focus: readonly number[] | null;
}

/**
 * Git dates a line from the commit that changed its quotes or semicolons, so an edit that only repeated it seems to
 * come first. Dates such lines from before that edit, and says whether there were any.
 */
export async function backdateReformatted(workspace: Workspace, file: Reading, now: string): Promise<boolean> {
  const { path, lines, target, arrivals, claims, focus } = file;
  const doubtful = (focus ?? [...claims.keys()]).flatMap((place) => {
    const claim = claims[place];
    return claim?.mayBeOlder ? claim.revision : [];
  });
  const times = [...new Set(doubtful.map(({ created_at }) => created_at))].sort().slice(-MAX_REVISIONS);
  const versions = await Promise.all(times.map((time) => workspace.committedBefore(path, time)));
  let found = false;
  for (const [i, version] of versions.entries()) {
    if (!version) continue;
    const oldLines = splitLines(version.text);
    const old = toTarget(oldLines);
    let last = Number.NaN;
    for (const [place, was] of commonPlaces(old.keys, target.keys).entries()) {
      if (was < 0 || claims[place]?.revision.created_at !== times[i]) continue;
      // Where only whitespace differs git's own date stands, but for a brace, which git may take for another.
      const same = unspaced(oldLines[old.indices[was] as number]) === unspaced(lines[target.indices[place] as number]);
      if (same && !(target.weights[place] === 0 && last === place - 1)) continue;
      last = place;
      arrivals[place] = arrivalOf(version.commit, now);
      found = true;
    }
  }
  return found;
}

function unspaced(line = ''): string {
  return line.replace(/\s+/g, '');
}
