import { idKey, isTaskId } from '../citations/index.ts';
import { folderOf, repositoryPath } from '../paths/index.ts';
import { type Context, findAll, type Row } from '../ports/index.ts';
import type { DocumentPart, RevisionRecord } from '../records/index.ts';
import type { Declaration } from './intents.ts';

/** How far back a document's versions are read to learn when an entry gained a file. */
const MAX_VERSIONS = 50;

type Plan = Row<'document'>;

/** The entries of a tasks file that the task is named after, or that its prompts cite, with the files they name. */
export async function plannedDeclarations(
  ctx: Context,
  taskId: string,
  epicId: string | null,
  revisions: readonly RevisionRecord[],
): Promise<Declaration[]> {
  const slash = taskId.lastIndexOf('/');
  const feature = slash > 0 ? taskId.slice(0, slash) : epicId;
  const name = taskId.slice(slash + 1);
  const cited = revisions.flatMap((revision) => revision.cited.ids).filter(isTaskId);
  if (!isTaskId(name) && !/^\d+(\.\d+)*$/.test(name) && cited.length === 0) return [];

  const documents = await findAll(ctx.store, { from: 'document', where: { checkout: ctx.checkout, present: true } });
  const entries = documents
    .filter((document) => feature === null || document.feature === null || document.feature === feature)
    .flatMap((document) => document.parts.filter(({ type }) => type === 'plan').map((part) => ({ document, part })));
  const declarations: Declaration[] = [];
  for (const key of new Set([name, ...cited].map(entryKey))) {
    const named = entries.filter(({ part }) => entryKey(part.key) === key);
    const ofFeature = named.filter(({ document }) => document.feature === feature);
    // Every feature has a T001, so one that isn't the only candidate is no evidence.
    const [entry, rival] = ofFeature.length > 0 ? ofFeature : named;
    if (entry && !rival)
      declarations.push(...(await declarationsOf(ctx, entry.document, entry.part, documents, revisions)));
  }
  return declarations;
}

/** Kiro numbers its tasks `2.1`, and a prompt calls that "task 2.1". */
function entryKey(id: string): string {
  return idKey(id).replace(/^T(?=\d)/, '');
}

/** A file that a later version added to the entry was declared then, and not before. */
async function declarationsOf(
  ctx: Context,
  plan: Plan,
  part: DocumentPart,
  documents: readonly Plan[],
  revisions: readonly RevisionRecord[],
): Promise<Declaration[]> {
  const oldest = Math.max(1, plan.stamp.version - MAX_VERSIONS);
  const refs = Array.from({ length: plan.stamp.version - oldest }, (_, i) => ({ id: plan.id, version: oldest + i }));
  const earlier = refs.length > 0 ? await ctx.store.versions('document', refs) : [];
  const readings = [...earlier, plan].flatMap((version) => {
    const entry = version?.parts.find(({ key }) => key === part.key);
    return version && entry ? { seq: version.stamp.seq, paths: entry.paths } : [];
  });

  // An entry points to its feature's other documents to be read, not changed.
  const references = new Set(
    documents.filter(({ path }) => folderOf(path) === folderOf(plan.path)).map(({ path }) => path),
  );
  const byTime = new Map<string | null, string[]>();
  for (const { text } of part.paths) {
    const path = repositoryPath(text);
    if (path === null || references.has(path) || references.has(`${folderOf(plan.path)}/${path}`)) continue;
    const first = readings.findIndex((reading) => reading.paths.some((mention) => mention.text === text));
    const lacking = readings[first - 1];
    const time = lacking ? await addedAt(ctx, plan.path, lacking.seq, revisions) : null;
    byTime.set(time, [...(byTime.get(time) ?? []), text.endsWith('/') ? `${path}/` : path]);
  }
  return [...byTime].map(([time, files]) => ({
    source: 'tasks_file',
    files,
    words: part.text.includes(part.title) ? part.text : `${part.title}\n${part.text}`.trim(),
    place: { path: plan.path, line: part.line },
    trace_id: null,
    declared_at: time,
    task_id: null,
    turn_id: null,
  }));
}

/** When the task's own agent next edited the tasks file, else the last time that the entry is known to lack the file. */
async function addedAt(
  ctx: Context,
  path: string,
  seq: number,
  revisions: readonly RevisionRecord[],
): Promise<string | null> {
  const [scan] = await ctx.store.entries(seq - 1, 1);
  if (!scan) return null;
  const edit = revisions.find(
    ({ artifact_path, created_at }) => artifact_path === path && created_at > scan.received_at,
  );
  return edit?.created_at ?? scan.received_at;
}
