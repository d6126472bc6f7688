import { type ArtifactRef, artifactId, artifactRef, type DocumentRecord } from '../records/index.ts';
import type { Moves } from './moves.ts';

/** How many earlier revisions of an OpenFastTrace item still lead to it. */
const MAX_ITEM_REVISIONS = 50;

/** Today's requirements and sections, by the ids that they had before a document's rename or a new revision. */
export function movedParts(documents: readonly DocumentRecord[], moves: Moves): Map<string, ArtifactRef> {
  const present = new Set(documents.map(({ path }) => path));
  const moved = new Map<string, ArtifactRef>();
  for (const { path, parts } of documents) {
    const formerPaths = moves.formerPaths(path).flatMap((former) => (present.has(former.path) ? [] : former.path));
    const keys = new Set(parts.map(({ key }) => key));
    for (const { key, type } of parts) {
      const formerKeys = earlierRevisions(key).filter((each) => !keys.has(each));
      const ids = [
        ...formerKeys.map((each) => artifactId(path, each)),
        ...formerPaths.flatMap((former) => [key, ...formerKeys].map((each) => artifactId(former, each))),
      ];
      for (const id of ids) moved.set(id, artifactRef(path, key, type));
    }
  }
  return moved;
}

function earlierRevisions(key: string): string[] {
  const [kind, name, revision = ''] = key.split('~');
  const length = Math.min(Number(revision) || 0, MAX_ITEM_REVISIONS);
  return Array.from({ length }, (_, i) => `${kind}~${name}~${Number(revision) - i - 1}`);
}
