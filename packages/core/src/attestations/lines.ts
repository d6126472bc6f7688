import type { Context, LineSpan, Origin } from '../ports/index.ts';
import type { Attestation, AttestedShare, Claim } from './attestation.ts';
import { spansInNote } from './git-ai.ts';
import { type FileVersion, storedSpans } from './stored.ts';

/**
 * What other tools say of these lines of a file, by line number. Their records count lines as a commit had them, and
 * git says where each line stood then. Lines with the same word share one object.
 */
export async function claimsOn(ctx: Context, path: string, origins: readonly Origin[]): Promise<Map<number, Claim>> {
  const claims = new Map<number, Claim>();
  const { workspace } = ctx;
  if (!workspace || origins.length === 0) return claims;
  const byVersion = new Map<string, FileVersion & { origins: Origin[] }>();
  for (const origin of origins) {
    const version = { commit: origin.commit, path: origin.paths.at(-1) ?? path };
    const key = `${version.commit?.sha} ${version.path}`;
    if (!byVersion.get(key)?.origins.push(origin)) byVersion.set(key, { ...version, origins: [origin] });
  }
  const versions = [...byVersion.values()];
  const [notes, stored] = await Promise.all([
    workspace.authorshipNotes(versions.flatMap(({ commit }) => commit?.sha ?? [])),
    storedSpans(ctx, workspace, versions),
  ]);

  const shared = new Map<string, Claim>();
  for (const [i, version] of versions.entries()) {
    const noted = spansInNote(notes.get(version.commit?.sha ?? '') ?? '', version.path);
    // The last word stands, and a note is made with its commit.
    for (const span of [...(stored[i] ?? []), ...noted]) {
      const key = JSON.stringify(span.claim);
      const claim = shared.get(key) ?? span.claim;
      shared.set(key, claim);
      for (const { startLine, endLine, firstLineThen } of version.origins) {
        const shift = startLine - firstLineThen;
        const last = Math.min(endLine, span.endLine + shift);
        for (let line = Math.max(startLine, span.startLine + shift); line <= last; line++) claims.set(line, claim);
      }
    }
  }
  return claims;
}

/** How many lines each agent's session is said to have written, most first. */
export function attestedShares(
  ranges: readonly (LineSpan & { attestation?: Attestation | undefined })[],
): AttestedShare[] {
  const shares = new Map<string, AttestedShare>();
  for (const { attestation, startLine, endLine } of ranges) {
    const key = JSON.stringify(attestation);
    if (attestation) shares.set(key, { attestation, lines: (shares.get(key)?.lines ?? 0) + endLine - startLine + 1 });
  }
  return [...shares.values()].sort((a, b) => b.lines - a.lines);
}
