import type { ArtifactRow } from '../records/index.ts';
import type { Reached } from './reach.ts';

export interface Reaching {
  requirement: ArtifactRow;
  reached: readonly Reached[];
}

/** A test that the graph shows under a requirement, and that isn't taken for a test of it. */
export interface UncountedTest {
  test: Reached;
  reason: string;
}

/**
 * Returns a check that says why a test that a requirement reaches is no test of it, or null where it is one.
 * A test of its code usually is. But code
 * that several documents' requirements share has many tests that are about the others, and a test with OpenFastTrace
 * tags has said all that it covers.
 */
export function ownTestCheck(all: readonly Reaching[]): (requirement: ArtifactRow, test: Reached) => string | null {
  const documentsServed = new Map<string, Set<string | null>>();
  for (const { requirement, reached } of all) {
    for (const { artifact, link } of reached) {
      if (link.requirements.length === 0) continue;
      documentsServed.set(artifact.id, (documentsServed.get(artifact.id) ?? new Set()).add(requirement.path));
    }
  }
  return ({ path, key }, { artifact, link }) => {
    if (link.requirements.length > 0) return null;
    const stated = documentsServed.get(artifact.id);
    if (stated && key?.includes('~')) return `its tags say what it covers, and ${key} is not among them`;
    const sharing = documentsServed.get(link.parent_id)?.size ?? 0;
    if (sharing <= 1 || stated?.has(path)) return null;
    return `it tests code that the requirements of ${sharing} documents share, and nothing ties it to this one`;
  };
}
