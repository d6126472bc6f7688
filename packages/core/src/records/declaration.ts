import type { ArtifactRef } from './artifact.ts';

/** A word on one link from a person or a pipeline. The latest word stands, whatever a scan finds. */
export interface DeclarationRecord {
  id: string;
  /** `linkId(parent.id, child.id)`. */
  link_id: string;
  action: 'linked' | 'retracted' | 'confirmed';
  parent: ArtifactRef;
  child: ArtifactRef;
  /** Ids of the requirements that the link serves. Where empty, the index works them out. */
  requirements: string[];
  evidence: string | null;
  /** By artifact id, the words of an end that no scanned document holds, such as a slice's acceptance criterion. */
  labels?: Record<string, { title: string; text: string | null }>;
  actor: string | null;
  timestamp: string;
}
