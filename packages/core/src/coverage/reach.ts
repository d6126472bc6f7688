import { downstreamOf } from '../lineage/index.ts';
import { FOR_THE_WHOLE } from '../linking/index.ts';
import { type Context, getMap } from '../ports/index.ts';
import {
  type ArtifactRow,
  artifactId,
  LINK_BASES,
  type LinkBasis,
  type LinkClaim,
  type LinkRow,
} from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { isBuilt, staleRequirements } from './stale.ts';

/** An artifact downstream of another, and the last step of the best way there. */
export interface Reached {
  artifact: ArtifactRow;
  link: LinkRow;
  basis: LinkBasis;
  evidence: string;
  /** A requirement that it serves here has changed since it was last touched or confirmed. */
  stale: boolean;
}

/** Whether it was written for a requirement's phase or plan, with nothing to say that it is for that requirement. */
export const isPhaseWide = ({ evidence }: Reached): boolean => evidence.startsWith(FOR_THE_WHOLE);

export interface Reach {
  /** In the order of their paths. */
  reached: Reached[];
  truncated: boolean;
  /** The ids of the artifacts and links that it was worked out from. */
  restsOn: string[];
}

/** What lies downstream of each root, with the evidence that concerns that root. */
export async function reachOf(ctx: Context, roots: readonly Pick<ArtifactRow, 'id' | 'type'>[]): Promise<Reach[]> {
  const walks = await downstreamOf(
    ctx,
    roots.map(({ id }) => id),
  );
  const links = [...new Set(walks.flatMap(({ reached }) => [...reached.values()].flat()))];
  const [artifacts, changed] = await Promise.all([
    getMap(
      ctx.store,
      'artifact',
      links.map((link) => link.child_id),
    ),
    staleRequirements(ctx, links),
  ]);
  const changedOn = new Map(links.map((link, i) => [link, changed[i] ?? []]));

  return walks.map(({ reached, truncated }, i) => {
    const root = roots[i];
    const concerns = (id: string): boolean => root?.type !== 'requirement' || id === root.id || reached.has(id);
    const claimOf = ({ claims }: LinkRow): LinkClaim | undefined =>
      claims.find(({ requirements }) => requirements.some(concerns)) ?? claims[0];
    const items = [...reached].flatMap(([id, ways]): Reached[] => {
      const artifact = artifacts.get(id);
      const [best] = ways
        .map((link) => ({ link, ...(claimOf(link) ?? link) }))
        .sort(
          (a, b) =>
            Number(a.requirements.length === 0) - Number(b.requirements.length === 0) ||
            LINK_BASES.indexOf(a.basis) - LINK_BASES.indexOf(b.basis),
        );
      if (!artifact || !best) return [];
      const stale = ways.some((link) => changedOn.get(link)?.some((requirement) => concerns(requirement.id)));
      return [{ artifact, link: best.link, basis: best.basis, evidence: best.evidence, stale }];
    });
    items.sort((a, b) => compareText(a.artifact.position, b.artifact.position));
    const crossed = [...reached.values()].flat().map(({ id }) => id);
    // A symbol is stale by the time of its file.
    const files = items.flatMap(({ artifact: { path, key, type } }) =>
      path !== null && key !== null && isBuilt(type) ? artifactId(path) : [],
    );
    return { reached: items, truncated, restsOn: [root?.id ?? '', ...reached.keys(), ...crossed, ...files] };
  });
}
