import { artifactType } from '../paths/index.ts';
import { type Context, findAll, getMap } from '../ports/index.ts';
import {
  type ArtifactRef,
  artifactId,
  artifactRef,
  type DocumentPart,
  proposalId,
  requestId,
} from '../records/index.ts';
import { batches } from './batches.ts';
import type { Changes } from './changes.ts';
import { declaredUnits } from './declared-parents.ts';
import { documentUnits } from './document-units.ts';
import { updateGoals } from './goals.ts';
import { type GraphUpdate, updateGraph, updateVerdicts } from './graph.ts';
import { relyingOn } from './reliance.ts';
import { openSources, type Sources } from './sources.ts';
import { updateTasks } from './tasks.ts';
import { testUnits } from './test-units.ts';
import { declarationUnits, turnUnits } from './units.ts';

/** Derives again whatever the changes touch, in batches that keep memory flat. */
export async function derive(ctx: Context, changes: Changes, distrust: boolean): Promise<void> {
  const sources = openSources(ctx);
  const refs = new Map<string, ArtifactRef>();
  const parts = new Map<string, DocumentPart>();
  const update = (given: Partial<GraphUpdate>): Promise<void> =>
    updateGraph(sources, { units: new Map(), artifactIds: [], refs, parts, steps: new Map(), distrust, ...given });

  const { checkout } = changes;
  for (const path of checkout.files.keys()) changes.artifacts.add(artifactId(path));
  for (const [path, seen] of checkout.documents) {
    changes.artifacts.add(artifactId(path));
    refs.set(artifactId(path), artifactRef(path, null, 'other'));
    for (const part of seen.values()) {
      const ref = artifactRef(path, part.key, part.type);
      refs.set(ref.id, ref);
      parts.set(ref.id, part);
    }
  }
  await updateGoals(sources, changes, distrust);
  // A run that died may have forgotten what a unit relied on before it wrote that unit's links.
  if (distrust) for (const path of checkout.documents.keys()) checkout.reshaped.add(path);
  if (checkout.reshaped.size > 0) await addDocumentReaders(sources, changes);
  for (const source of await relyingOn(ctx, checkout.details)) changes.doubt(source);
  if (checkout.moved.size > 0) await addMoved(sources, changes, refs);

  for (const artifactIds of batches(new Set([...changes.artifacts, ...refs.keys()]))) await update({ artifactIds });
  await updateSuccessors(sources, changes.artifacts, update);
  await update({
    units: new Map([
      ...(await documentUnits(sources, checkout, changes.fromStart)),
      ...(await testUnits(ctx, checkout, changes.fromStart)),
      ...(changes.declarations ? await declarationUnits(sources) : []),
    ]),
    artifactIds: changes.declarations ? (await sources.verdicts()).labels.keys() : [],
  });
  for (const ids of batches(changes.turns))
    await update({ ...(await turnUnits(sources, ids)), artifactIds: ids.map(requestId) });
  await sources.reliance.save(ctx);
  for (const ids of batches(changes.spoken))
    await update({ artifactIds: ids.flatMap((id) => [requestId(id), proposalId(id)]) });
  for (const ids of batches(changes.declaring)) await update({ units: await declaredUnits(ctx, ids) });
  if (changes.declarations) await updateVerdicts(sources);
  for (const ids of batches(changes.tasks)) await updateTasks(ctx, ids, changes.counted);
}

/** A reshaped document may drop parts, and may give an old prompt's words a new meaning. */
async function addDocumentReaders(sources: Sources, changes: Changes): Promise<void> {
  const { ctx } = sources;
  const citing = (await sources.hasNames()) ? {} : { cites: true };
  const [turns = [], citers = [], artifacts = []] = await ctx.store.aggregate([
    { from: 'revision', where: { ...citing, turn_id: { not: null } }, by: ['turn_id'] },
    { from: 'turn', where: { inherits: true }, by: ['goal_id'] },
    { from: 'artifact', where: { path: { in: [...changes.checkout.reshaped] } }, by: ['id'] },
  ]);
  for (const { key } of turns) changes.turns.add(String(key[0]));
  const goals = await getMap(
    ctx.store,
    'goal',
    citers.map(({ key }) => String(key[0])),
  );
  for (const { turn_ids } of goals.values()) for (const id of turn_ids) changes.turns.add(id);
  for (const { key } of artifacts) changes.artifacts.add(String(key[0]));
  // A declared parent may name one of its parts as it was before a rename or a new revision.
  for (const path of changes.checkout.reshaped) changes.checkout.moved.add(path);
}

/** A rename moves the links of every name that the file has had, whichever unit claims them. */
async function addMoved(sources: Sources, changes: Changes, refs: Map<string, ArtifactRef>): Promise<void> {
  const { store, rules } = sources.ctx;
  const paths = [...(await sources.moves()).related(changes.checkout.moved)];
  const named = paths.map((path) => artifactRef(path, null, artifactType(path, rules.artifactTypes)));
  for (const ref of named) refs.set(ref.id, ref);
  const parts = await findAll(store, { from: 'artifact', where: { path: { in: paths }, key: { not: null } } });
  const ids = { in: [...named, ...parts].map(({ id }) => id) };
  const where = [{ parent_id: ids }, { child_id: ids }, { requirements: ids }];
  for (const link of await findAll(store, { from: 'link', where }))
    for (const source of link.sources) changes.doubt(source);
  // A declared parent under the file's own other name makes no link, so no link leads to its unit.
  for (const id of ids.in) changes.declaring.add(id);
  changes.declarations = true;
}

/** A late revision under an old name is part of the history of the file that it became. */
async function updateSuccessors(
  sources: Sources,
  revised: ReadonlySet<string>,
  update: (given: Partial<GraphUpdate>) => Promise<void>,
): Promise<void> {
  if (revised.size === 0) return;
  const moves = await sources.moves();
  const paths = moves.related(moves.leftPaths().filter((path) => revised.has(artifactId(path))));
  const refs = new Map([...paths].map((path) => [artifactId(path), artifactRef(path, null, 'other')]));
  for (const artifactIds of batches(refs.keys())) await update({ artifactIds, refs });
}
