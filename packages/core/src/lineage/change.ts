import { type Context, getMap } from '../ports/index.ts';
import {
  type ArtifactRow,
  artifactId,
  type LinkClaim,
  type LinkRow,
  type RevisionRecord,
  turnSource,
} from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { Ancestry } from './ancestry.ts';
import { type Lineage, lineagesIn, requirementRoutes, type Search, servedBy } from './chain.ts';
import { type LinePlace, tagTest } from './own-lines.ts';

/** Some lines of one file, and the work that wrote them. */
export interface Change {
  path: string;
  /** None where no recorded edit holds the lines. */
  revisions: readonly RevisionRecord[];
  /** The full hashes of the commits that hold the lines. */
  commits: readonly string[];
  /** Where they stand in the file as it is now. Without it, no tag speaks for them. */
  place?: LinePlace | undefined;
}

export interface ChangeLineage extends Lineage {
  /** Requirements, then plans and designs, that only the file is linked to. They say nothing of these lines. */
  fileLinks: ArtifactRow[];
}

const isFromTurn = ({ source }: LinkClaim): boolean => source.startsWith(turnSource(''));

/**
 * What each change serves: what its turn or goal cited or followed, else what its commit did, and any tag on its own
 * function. All of the changes share each read.
 */
export async function changeLineages(ctx: Context, changes: readonly Change[]): Promise<ChangeLineage[]> {
  // Code that moved here serves what it served in the file that it was written for.
  const moved = changes.flatMap((change) => {
    const [path, ...others] = new Set(change.revisions.map(({ artifact_path }) => artifact_path));
    return path && path !== change.path && others.length === 0
      ? { change, source: { path, revisions: change.revisions, commits: [] } }
      : [];
  });
  const all = await inOwnFiles(ctx, [...changes, ...moved.map(({ source }) => source)]);
  const sources = new Map(moved.map(({ change }, i) => [change, all[changes.length + i]]));
  return changes.map((change, i) => {
    const [here, there] = [all[i] as ChangeLineage, sources.get(change)];
    if (here.requirements.length > 0 || !there?.hops.length || !there.chain.at(-1)?.current) return here;
    return {
      ...there,
      fileLinks: here.fileLinks.filter(({ id }) => !there.requirements.some((each) => each.id === id)),
    };
  });
}

async function inOwnFiles(ctx: Context, changes: readonly Change[]): Promise<ChangeLineage[]> {
  const ids = changes.map(({ path }) => artifactId(path));
  const declared = changes.flatMap(({ revisions }) => revisions.flatMap((each) => each.parent_artifact_id ?? []));
  const [ancestry, parents] = await Promise.all([Ancestry.read(ctx, ids), getMap(ctx.store, 'revision', declared)]);
  const parentsOf = (id: string): readonly LinkRow[] => ancestry.parentsOf(id);
  const served = (id: string, counts: Search['rules']['counts']): string[] =>
    servedBy(ancestry, requirementRoutes(id, { parentsOf, counts }));
  const filed = new Map([...new Set(ids)].map((id) => [id, served(id, () => true)]));
  const near = [...filed].flatMap(([id, requirements]) => [
    ...requirements,
    ...parentsOf(id).map((link) => link.parent_id),
  ]);
  const artifacts = await getMap(ctx.store, 'artifact', near);
  const isWritten = ({ parent_id, parent_type }: LinkRow): boolean =>
    ['plan', 'design', 'spec'].includes(parent_type) && Boolean(artifacts.get(parent_id)?.path);

  const searches = changes.map((change, i): Search => {
    const id = ids[i] as string;
    const turns = new Set(change.revisions.flatMap(({ turn_id }) => (turn_id ? turnSource(turn_id) : [])));
    const chosen = new Set(change.revisions.map((each) => parents.get(each.parent_artifact_id ?? '')?.artifact_id));
    const hops = parentsOf(id).flatMap((link) => link.claims.map((claim) => ({ link, claim })));
    const telling = hops.filter(
      ({ link, claim }) => claim.basis !== 'read' && (claim.requirements.length > 0 || isWritten(link)),
    );
    const isAsked = (link: LinkRow, claim: LinkClaim): boolean =>
      turns.has(claim.source) || (claim.basis === 'declared' && chosen.has(link.parent_id));
    const asked = telling.filter(({ link, claim }) => isAsked(link, claim));
    // A squashed commit holds the work of many turns, so it speaks only where they are silent.
    const isAnswered = asked.some(({ link, claim }) => claim.requirements.length > 0 || link.parent_type === 'plan');
    const committed = isAnswered ? [] : telling.filter(({ claim }) => change.commits.includes(claim.commit ?? ''));
    const isTagged = tagTest(ctx, change.place, isAnswered);
    const sure = [...asked, ...committed, ...telling.filter(({ claim }) => isTagged(claim))];
    const own = new Set(sure.map(({ claim }) => claim));
    const counts = (link: LinkRow, claim: LinkClaim): boolean => {
      if (link.child_id === id) return own.size > 0 ? own.has(claim) : isAsked(link, claim);
      // Who last edited a plan is not where the work that followed it came from.
      const isEditing = isFromTurn(claim) && claim.basis === 'prompt' && claim.requirements.length === 0;
      return !isEditing || (own.size === 0 && turns.has(claim.source));
    };
    const routes = requirementRoutes(id, { parentsOf, counts });
    const search = {
      id,
      own: [...turns][0] ?? null,
      rules: { parentsOf, counts },
      routes,
      served: servedBy(ancestry, routes),
    };
    if (routes.length === 0) return search;
    const planned = sure.filter(({ link }) => link.parent_type === 'plan').flatMap(({ link }) => link.claims);
    if (planned.length > 0) {
      // Of a phase's requirements, the chain starts at one that the task itself is about.
      const closest = routes.filter(({ top }) =>
        planned.some((claim) => claim.basis === 'plan' && claim.requirements.includes(top)),
      );
      return closest.length > 0 ? { ...search, routes: closest } : search;
    }

    // Once a requirement is the change's own, the documents may know a fuller way to it, through a design.
    const roots = new Set(routes.map(({ top }) => top));
    const fuller = requirementRoutes(id, {
      parentsOf,
      counts: (link, claim) =>
        link.child_id !== id ||
        turns.has(claim.source) ||
        own.has(claim) ||
        !(isFromTurn(claim) || claim.tag || claim.commit),
    });
    return { ...search, routes: fuller.filter(({ top }) => roots.has(top)) };
  });

  return (await lineagesIn(ctx, ancestry, searches)).map((lineage, i) => {
    const id = ids[i] as string;
    const shown = new Set([...lineage.chain, ...lineage.requirements].map((artifact) => artifact.id));
    const planned = parentsOf(id).filter(
      (link) => isWritten(link) && link.basis !== 'read' && link.requirements.length === 0,
    );
    const others = [filed.get(id) ?? [], planned.map((link) => link.parent_id)].flatMap((group) =>
      group
        .flatMap((each) => (shown.has(each) ? [] : (artifacts.get(each) ?? [])))
        .sort((a, b) => compareText(a.position, b.position)),
    );
    return { ...lineage, fileLinks: others };
  });
}
