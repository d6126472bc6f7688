import { artifactId } from './ids.ts';

export const ARTIFACT_TYPES = [
  'request',
  'requirement',
  'spec',
  'design',
  'plan',
  'diagram',
  'contract',
  'code',
  'test',
  'config',
  'review',
  'other',
] as const;
export type ArtifactType = (typeof ARTIFACT_TYPES)[number];

/** Strongest first. */
export const LINK_BASES = ['declared', 'tag', 'plan', 'prompt', 'commit', 'import', 'name', 'read'] as const;
export type LinkBasis = (typeof LINK_BASES)[number];

/** Enough to name an artifact that the index may not hold yet. */
export interface ArtifactRef {
  id: string;
  /** Null for a request, and for a plan that was only put to the person. */
  path: string | null;
  key: string | null;
  type: ArtifactType;
}

export function artifactRef(path: string, key: string | null, type: ArtifactType): ArtifactRef {
  return { id: artifactId(path, key), path, key, type };
}
