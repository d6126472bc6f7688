import { MAX_DEPTH } from '../lineage/index.ts';
import type { Claim } from '../linking/index.ts';
import { type Context, findAll, getMap } from '../ports/index.ts';
import type { RevisionRecord } from '../records/index.ts';
import { revisionRef, sourceOf, type Units } from './units.ts';

/** A revision's declared parent links the two artifacts, and carries the requirement that the parent descends from. */
export async function declaredUnits(ctx: Context, artifactIds: readonly string[]): Promise<Units> {
  const where = { artifact_id: { in: artifactIds }, parent_artifact_id: { not: null } };
  const children = await findAll(ctx.store, { from: 'revision', where, order: ['created_at'] });
  const known = await withAncestors(ctx, children);

  // One claim for each parent and requirement, from the latest revision that makes it.
  const claims = new Map(artifactIds.map((id) => [id, new Map<string, Claim>()]));
  for (const child of children) {
    const parent = known.get(child.parent_artifact_id ?? '');
    if (!parent || parent.artifact_id === child.artifact_id) continue;
    const requirement = requirementAbove(parent, known);
    claims.get(child.artifact_id)?.set(`${parent.artifact_id} ${requirement}`, {
      parent: revisionRef(parent),
      child: revisionRef(child),
      basis: 'declared',
      evidence: `Revision ${child.id} declares revision ${parent.id} as its parent`,
      requirements: requirement ? [requirement] : [],
      at: child.created_at,
      ...(!requirement && { inherits: true }),
    });
  }
  return new Map([...claims].map(([id, made]) => [sourceOf('declared', id), [...made.values()]]));
}

async function withAncestors(ctx: Context, revisions: readonly RevisionRecord[]): Promise<Map<string, RevisionRecord>> {
  const known = new Map(revisions.map((revision) => [revision.id, revision]));
  let frontier = revisions;
  for (let level = 0; level < MAX_DEPTH && frontier.length > 0; level++) {
    const unread = frontier.flatMap(({ parent_artifact_id: id }) => (id === null || known.has(id) ? [] : id));
    frontier = [...(await getMap(ctx.store, 'revision', unread)).values()];
    for (const revision of frontier) known.set(revision.id, revision);
  }
  return known;
}

function requirementAbove(start: RevisionRecord, known: ReadonlyMap<string, RevisionRecord>): string | null {
  let revision: RevisionRecord | undefined = start;
  for (let level = 0; level < MAX_DEPTH && revision; level++) {
    if (revision.artifact_type === 'requirement') return revision.artifact_id;
    revision = known.get(revision.parent_artifact_id ?? '');
  }
  return null;
}
