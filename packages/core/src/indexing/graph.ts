import { findAll, getMap } from '../ports/index.ts';
import { type ArtifactRow, canonicalJson, type LinkRow } from '../records/index.ts';
import { type Known, readFacts } from './artifact-facts.ts';
import { artifactRow, standsAlone } from './artifact-row.ts';
import { inherit } from './inherit.ts';
import { applyUnits, isRestated, type LinkEdit, linkRow, unchanged } from './links.ts';
import type { Sources } from './sources.ts';
import type { Units } from './units.ts';

export interface GraphUpdate extends Known {
  units: Units;
  /** Artifacts to derive again even if none of their links changes. */
  artifactIds: Iterable<string>;
  /** A run was cut short before this one, so rows that look unchanged may not have had their consequences written. */
  distrust: boolean;
}

const differs = (a: object, b: object | null): boolean => canonicalJson(a) !== canonicalJson(b);

/** Brings the artifacts and links that some units touch up to date. */
export async function updateGraph(sources: Sources, update: GraphUpdate): Promise<void> {
  const { ctx } = sources;
  const doubtful = new Set(update.artifactIds);
  if (update.units.size + doubtful.size === 0) return;
  const { edits, refs } = await applyUnits(sources, update.units);
  // Nearly all that a unit claims again is as it was.
  if (!update.distrust) for (const edit of edits.values()) if (isRestated(edit)) edits.delete(edit.id);
  const ends = [...edits.values()].flatMap(({ parent_id, child_id }) => [parent_id, child_id]);
  const artifacts = await getMap(ctx.store, 'artifact', ends);

  for (const { parent_id, child_id, claims, before } of edits.values()) {
    for (const id of [parent_id, child_id]) {
      const [row, ref] = [artifacts.get(id), refs.get(id)];
      const redeclared = row && ref && ref.key !== null && ref.type !== row.type;
      if (!row || !before || claims.length === 0 || redeclared || update.distrust) doubtful.add(id);
    }
  }
  if (edits.size + doubtful.size === 0) return;
  const facts = await readFacts(sources, [...doubtful], { ...update, refs: new Map([...refs, ...update.refs]) });
  const unlinked = await withoutLinks(
    sources,
    facts.filter((each) => !standsAlone(each)).map(({ ref }) => ref.id),
    edits,
  );

  const put: ArtifactRow[] = [];
  const reshaped: string[] = [];
  for (const each of facts.filter(({ ref }) => !unlinked.has(ref.id))) {
    const row = artifactRow(each, ctx.rules);
    artifacts.set(row.id, row);
    if (differs(row, each.before)) put.push(row);
    if (each.before && (update.distrust || row.type !== each.before.type || row.current !== each.before.current))
      reshaped.push(row.id);
  }
  const drop = facts.filter(({ ref, before }) => before && unlinked.has(ref.id)).map(({ ref }) => ref.id);

  // A link repeats its ends' types and whether they are current, so that walks need not read artifacts.
  if (reshaped.length > 0) {
    const where = [{ parent_id: { in: reshaped } }, { child_id: { in: reshaped } }];
    for (const link of await findAll(ctx.store, { from: 'link', where }))
      if (!edits.has(link.id)) edits.set(link.id, unchanged(link));
  }
  const links = await linkChanges(sources, [...edits.values()], artifacts, update.distrust);
  if (put.length + drop.length + links.put.length + links.drop.length === 0) return;
  await ctx.store.writeIndex([
    { name: 'artifact', put, drop },
    { name: 'link', put: links.put, drop: links.drop.map(({ id }) => id) },
  ]);
  const inheriting = links.put.filter((link) => link.claims.some((claim) => claim.inherits));
  const reparented = [...links.put, ...links.drop].filter((link) => link.parent_type !== 'request');
  await inherit(ctx, [
    ...new Set([...inheriting.map((link) => link.parent_id), ...reparented.map((link) => link.child_id)]),
  ]);
}

async function withoutLinks(
  { ctx }: Sources,
  ids: string[],
  edits: ReadonlyMap<string, LinkEdit>,
): Promise<Set<string>> {
  const balance = new Map(ids.map((id) => [id, 0]));
  const add = (id: string, count: number): void => {
    const sum = balance.get(id);
    if (sum !== undefined) balance.set(id, sum + count);
  };
  const counts =
    ids.length === 0
      ? []
      : await ctx.store.aggregate([
          { from: 'link', where: { parent_id: { in: ids } }, by: ['parent_id'] },
          { from: 'link', where: { child_id: { in: ids } }, by: ['child_id'] },
        ]);
  for (const { key, count } of counts.flat()) add(String(key[0]), count);
  for (const { parent_id, child_id, claims, before } of edits.values()) {
    for (const id of [parent_id, child_id]) add(id, Number(claims.length > 0) - Number(before !== null));
  }
  return new Set(ids.filter((id) => balance.get(id) === 0));
}

async function linkChanges(
  sources: Sources,
  edits: LinkEdit[],
  artifacts: Map<string, ArtifactRow>,
  distrust: boolean,
): Promise<{ put: LinkRow[]; drop: LinkRow[] }> {
  const changes = { put: [] as LinkRow[], drop: [] as LinkRow[] };
  if (edits.length === 0) return changes;
  const unread = edits.flatMap(({ parent_id, child_id }) => [parent_id, child_id]).filter((id) => !artifacts.has(id));
  for (const [id, row] of await getMap(sources.ctx.store, 'artifact', unread)) artifacts.set(id, row);
  const verdicts = await sources.verdicts();
  for (const edit of edits) {
    const [parent, child] = [artifacts.get(edit.parent_id), artifacts.get(edit.child_id)];
    const row = edit.claims.length > 0 && parent && child ? linkRow(edit, parent, child, verdicts) : null;
    if (row && (distrust || differs(row, edit.before))) changes.put.push(row);
    if (!row && edit.before) changes.drop.push(edit.before);
  }
  return changes;
}

/** Applies people's latest word to links that no changed unit claims. */
export async function updateVerdicts(sources: Sources): Promise<void> {
  const { ctx } = sources;
  const { byLink, denied } = await sources.verdicts();
  if (byLink.size === 0) return;
  const links = await findAll(ctx.store, {
    from: 'link',
    where: [{ id: { in: [...byLink.keys()] } }, { child_id: { in: [...denied.keys()] } }],
  });
  const { put } = await linkChanges(sources, links.map(unchanged), new Map(), false);
  if (put.length === 0) return;
  await ctx.store.writeIndex([{ name: 'link', put, drop: [] }]);
  await inherit(
    ctx,
    put.map((link) => link.child_id),
  );
}
