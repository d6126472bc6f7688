import { append, withLiveDocumentIds } from '@throughline/core/append';
import { type Draft, type FileRecord, scannedId } from '@throughline/core/records';
import type { Project } from '../project/index.ts';
import { commitRecords } from './commit-records.ts';
import { dateRequirements } from './date-requirements.ts';
import { departures, gonePaths } from './departures.ts';
import { draftsOf, formerPathsOf, type Held, readHeld, type Scanned } from './held.ts';
import { placeTags } from './place-tags.ts';
import { NOTHING } from './read-file.ts';
import { readInOrder } from './read-in-order.ts';
import type { Memory } from './scan.ts';
import type { Survey } from './survey.ts';
import { readTimeline, type Timeline } from './timeline.ts';

const BATCH = 2_000;

/** Appends a new version for each file that has changed, come or gone since the last scan. Those are `changed`. */
export async function recordChanges(
  project: Project,
  survey: Survey,
  changed: readonly string[],
  memory: Memory | null,
  afresh: boolean,
): Promise<
  { recorded: number } & Pick<Memory, 'unread' | 'requirementsChangedAt' | 'definers' | 'pending' | 'lastSaved'>
> {
  const { context: ctx } = project;
  const timeline = await readTimeline(project, survey, afresh ? null : (memory?.head ?? null));
  const saved = new Set(changed);
  const committed = timeline.commits.flatMap(({ changes }) => changes.map(({ path }) => path));
  const gone = gonePaths(project, survey, timeline, changed);
  const suspects = afresh
    ? survey.files.paths()
    : [...changed, ...committed, ...timeline.formerPaths.keys()].filter((path) => survey.files.has(path));
  const { readings, definers, sought } = readInOrder(project, survey, new Set(suspects), memory?.definers ?? []);
  const held = await readHeld(ctx, [...readings.keys(), ...gone, ...timeline.leftAt.keys()]);

  const settled = new Set([...readings.keys(), ...gone]);
  const unread = (memory?.unread ?? []).filter(({ path }) => !settled.has(path));
  const present: Scanned = { documents: [], files: [] };
  for (const [path, reading] of readings) {
    const former_paths = formerPathsOf(path, timeline, held);
    const place = { id: scannedId(ctx.checkout, path), checkout: ctx.checkout, path, present: true, former_paths };
    if ('document' in reading) present.documents.push({ ...reading.document, ...place });
    else if ('source' in reading) present.files.push({ ...reading.source, ...place });
    else {
      unread.push({ path, reason: reading.unread });
      // What an earlier scan read of it stands.
      if (!held.documents.get(path)?.present && !held.files.get(path)?.present)
        present.files.push({ ...NOTHING, ...place });
    }
  }

  await Promise.all([
    dateRequirements(project, timeline, present.documents, held),
    placeTags(
      project,
      survey,
      present.files.filter(({ path }) => !timeline.isUntracked(path)),
    ),
  ]);
  const dates = present.documents.flatMap(({ parts }) => parts.flatMap(({ changed_at }) => changed_at ?? []));
  const requirementsChangedAt = [...dates, memory?.requirementsChangedAt ?? ''].sort().at(-1) ?? '';
  for (const file of present.files) dateFile(file, timeline, held, saved.has(file.path) ? requirementsChangedAt : '');

  const drafts = [
    ...draftsOf(present),
    ...draftsOf(departures(ctx, gone, present, { survey, timeline, held })),
    ...commitRecords(timeline.commits, ctx.rules, sought).map(
      (body): Draft => ({ kind: 'commit', mode: 'latest', body }),
    ),
  ];
  let recorded = 0;
  for (let start = 0; start < drafts.length; start += BATCH) {
    const outcomes = await append(ctx, await withLiveDocumentIds(ctx, drafts.slice(start, start + BATCH)));
    recorded += outcomes.filter((outcome) => outcome === 'created' || outcome === 'updated').length;
  }
  return {
    recorded,
    unread,
    requirementsChangedAt,
    definers,
    pending: timeline.pending,
    lastSaved: timeline.lastSaved,
  };
}

/** The time on record is kept unless it is before `outdatedBefore`: only then could a newer one end a link's staleness. */
function dateFile(file: FileRecord, timeline: Timeline, held: Held, outdatedBefore: string): void {
  const before = held.files.get(file.path);
  const known = before?.present ? before.changed_at : held.files.get(file.former_paths[0]?.path ?? '')?.changed_at;
  const changed_at = known && known >= outdatedBefore ? known : (timeline.changedAt(file.path) ?? known);
  if (changed_at) file.changed_at = changed_at;
}
