import type { ArtifactRef, LinkClaim } from '../records/index.ts';

/** A linking rule's finding: one reason why `child` comes from `parent`. */
export interface Claim extends Omit<LinkClaim, 'source'> {
  parent: ArtifactRef;
  child: ArtifactRef;
}
