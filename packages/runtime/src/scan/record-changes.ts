import { join } from 'node:path';
import { append } from '@throughline/core/append';
import { type Context, getMap } from '@throughline/core/ports';
import {
  type DocumentRecord,
  type Draft,
  type FileRecord,
  type FormerPath,
  scannedId,
} from '@throughline/core/records';
import type { Project } from '../project/index.ts';
import { commitRecords } from './commit-records.ts';
import { dateRequirements, type Reread } from './date-parts.ts';
import { NOTHING, readFile } from './read-file.ts';
import type { Memory, Unread } from './scan.ts';
import type { Survey } from './survey.ts';
import { readTimeline, type Timeline } from './timeline.ts';
import { statOf } from './watch.ts';

const BATCH = 2_000;

/** The records that the store already has for some paths. */
interface Held {
  documents: Map<string, DocumentRecord>;
  files: Map<string, FileRecord>;
}

/** Appends a new version for each file that has changed, come or gone since the last scan. */
export async function recordChanges(
  project: Project,
  survey: Survey,
  memory: Memory | null,
  afresh: boolean,
): Promise<{ recorded: number; unread: Unread[]; requirementsChangedAt: string }> {
  const { context: ctx, root } = project;
  const timeline = await readTimeline(project, survey, afresh ? null : (memory?.head ?? null));
  const stamps = new Map(memory?.stamps);
  const changed = [...survey.files].filter(
    ([path, { stamp }]) => afresh || stamps.get(path) !== stamp || timeline.formerPaths.has(path),
  );
  // A record may come from an export or another clone, so a file's absence from this disk alone proves nothing.
  const deleted = [...timeline.leftAt.keys()].filter((path) => !statOf(join(root, path)));
  const gone = [...new Set([...stamps.keys(), ...deleted])].filter(
    (path) => !survey.files.has(path) && (stamps.has(path) || !survey.skipped.has(path)),
  );
  const held = await readHeld(ctx, [...changed.map(([path]) => path), ...gone, ...timeline.leftAt.keys()]);

  const reread = new Set([...changed.map(([path]) => path), ...gone]);
  const unread = (memory?.unread ?? []).filter(({ path }) => !reread.has(path));
  const rereads: Reread[] = [];
  const files: FileRecord[] = [];
  for (const [path, seen] of changed) {
    const reading = readFile(project, path, seen);
    const former_paths = formerPathsOf(path, timeline, held);
    const place = { id: scannedId(ctx.checkout, path), checkout: ctx.checkout, path, present: true, former_paths };
    if ('unread' in reading) unread.push({ path, reason: reading.unread });
    if ('document' in reading)
      rereads.push({ document: { ...reading.document, ...place }, held: held.documents.get(path) });
    else if ('source' in reading || !held.documents.get(path)?.present)
      files.push({ ...('source' in reading ? reading.source : NOTHING), ...place });
  }

  await dateRequirements(project, timeline, rereads);
  const documents = rereads.map(({ document }) => document);
  const dates = documents.flatMap(({ parts }) => parts.flatMap(({ changed_at }) => changed_at ?? []));
  const requirementsChangedAt = [...dates, memory?.requirementsChangedAt ?? ''].sort().at(-1) ?? '';
  for (const file of files) {
    const before = held.files.get(file.path);
    const known = before?.present ? before.changed_at : undefined;
    const stands =
      known && (known >= requirementsChangedAt || stamps.get(file.path) === survey.files.get(file.path)?.stamp);
    const renamed = held.files.get(file.former_paths[0]?.path ?? '')?.changed_at;
    const changed_at = stands ? known : (timeline.changedAt(file.path) ?? known ?? renamed);
    if (changed_at) file.changed_at = changed_at;
  }

  const absent = <R extends DocumentRecord | FileRecord>(record: R): R => ({
    ...record,
    present: false,
    // An undone rename, or one on another branch, has left the file under its old name.
    former_paths: formerPathsOf(record.path, timeline, held).filter(({ path }) => !survey.files.has(path)),
  });
  const blank = (path: string): FileRecord => ({
    ...NOTHING,
    id: scannedId(ctx.checkout, path),
    checkout: ctx.checkout,
    path,
    present: false,
    former_paths: [],
  });
  const noLongerDocuments = [...gone, ...files.map(({ path }) => path)].flatMap(
    (path) => held.documents.get(path) ?? [],
  );
  const noLongerFiles = [
    ...documents.flatMap(({ path }) => held.files.get(path) ?? []),
    ...gone.flatMap((path) => held.files.get(path) ?? (held.documents.has(path) ? [] : blank(path))),
  ];
  const drafts: Draft[] = [
    ...[...documents, ...noLongerDocuments.map(absent)].map(
      (body) => ({ kind: 'document', mode: 'latest', body }) as const,
    ),
    ...[...files, ...noLongerFiles.map(absent)].map((body) => ({ kind: 'file', mode: 'latest', body }) as const),
    ...commitRecords(timeline.commits, ctx.rules).map((body) => ({ kind: 'commit', mode: 'latest', body }) as const),
  ];
  let recorded = 0;
  for (let start = 0; start < drafts.length; start += BATCH) {
    const outcomes = await append(ctx, drafts.slice(start, start + BATCH));
    recorded += outcomes.filter((outcome) => outcome === 'created' || outcome === 'updated').length;
  }
  return { recorded, unread, requirementsChangedAt };
}

async function readHeld({ store, checkout }: Context, paths: readonly string[]): Promise<Held> {
  const ids = paths.map((path) => scannedId(checkout, path));
  const [documents, files] = await Promise.all([getMap(store, 'document', ids), getMap(store, 'file', ids)]);
  return {
    documents: new Map([...documents.values()].map(({ stamp: _, ...body }) => [body.path, body])),
    files: new Map([...files.values()].map(({ stamp: _, ...body }) => [body.path, body])),
  };
}

/** The renames since the last scan, then those that were known. A known one keeps its time. */
function formerPathsOf(path: string, timeline: Timeline, held: Held): FormerPath[] {
  const knownAt = (name: string): FormerPath[] =>
    (held.documents.get(name) ?? held.files.get(name))?.former_paths ?? [];
  const recent = timeline.formerPaths.get(path) ?? [];
  const oldest = recent.at(-1)?.path;
  const formers = new Map(recent.map((former) => [former.path, former]));
  for (const former of [...(oldest === undefined ? [] : knownAt(oldest)), ...knownAt(path)])
    formers.set(former.path, former);
  formers.delete(path);
  return [...formers.values()];
}
