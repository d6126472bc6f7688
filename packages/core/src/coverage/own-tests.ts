import type { ArtifactRow } from '../records/index.ts';
import type { Reached } from './reach.ts';

export interface Reaching {
  requirement: ArtifactRow;
  reached: readonly Reached[];
}

/**
 * Returns a check of whether a test that a requirement reaches is a test of it. A test of its code usually is. But code
 * that several documents' requirements share has many tests that are about the others, and a test with OpenFastTrace
 * tags has said all that it covers.
 */
export function ownTestCheck(all: readonly Reaching[]): (requirement: ArtifactRow, test: Reached) => boolean {
  const documentsServed = new Map<string, Set<string | null>>();
  for (const { requirement, reached } of all) {
    for (const { artifact, link } of reached) {
      if (link.requirements.length === 0) continue;
      documentsServed.set(artifact.id, (documentsServed.get(artifact.id) ?? new Set()).add(requirement.path));
    }
  }
  return ({ path, key }, { artifact, link }) => {
    if (link.requirements.length > 0) return true;
    const stated = documentsServed.get(artifact.id);
    if (stated && key?.includes('~')) return false;
    return (documentsServed.get(link.parent_id)?.size ?? 0) <= 1 || stated?.has(path) === true;
  };
}
