import { assembleTrail, loadTrailRecords, type Slice } from '@throughline/core/evidence';
import { isAbsolutePath } from '@throughline/core/paths';
import { type Draft, type EvidenceRecord, isOwn, type Stamp } from '@throughline/core/records';
import { evidenceDraft, MAX_FILE_BYTES, readEvidenceFile } from '@throughline/evidence/files';
import {
  commitsOf,
  FACTORY_FOLDER,
  loosePlace,
  readTrailFile,
  sliceLinks,
  sliceRevisions,
  type TrailRecord,
  trailPlace,
} from '@throughline/evidence/trail';
import { filesWrittenOnOtherBranches, knownCommits } from './git-facts.ts';
import { type Intake, noteProblem, store } from './intake.ts';
import { recallFirstParts, seal } from './trail-history.ts';

/** Takes in the trail files that changed, and joins their slices to the lineage graph. */
export async function takeInTrail(intake: Intake, paths: readonly string[]): Promise<void> {
  const { project, changed } = intake;
  const ctx = project.context;
  const before = await loadTrailRecords(ctx);
  const records = new Map<string, EvidenceRecord>(
    // This machine's own come last, so that nobody else's record of a path hides them.
    before.toSorted((a, b) => Number(isOwn(a)) - Number(isOwn(b))).map((record) => [record.path, record]),
  );
  const fresh = await readChanged(intake, paths, records);
  await recallFirstParts(
    intake.source,
    fresh.filter(({ path }) => !records.has(path)),
  );
  for (const record of fresh) records.set(record.path, record);

  const touched = new Set(fresh.map(({ task_id }) => task_id));
  const slices = assembleTrail([...records.values()]).slices.filter(({ id }) => touched.has(id));
  const commits = await knownCommits(
    project.root,
    slices.flatMap(({ files, escalations }) => [...files, ...escalations].flatMap(commitsOf)),
  );
  for (const record of fresh) {
    const watched = changed.get(record.path);
    const unknown = project.git && record.present ? commitsOf(record).filter((commit) => !commits.has(commit)) : [];
    if (record.data) record.data.unknown_commits = unknown;
    if (watched) watched.unknownCommits = unknown;
    noteProblem(intake, record);
  }

  const earlier = new Map(assembleTrail(before).slices.map((slice) => [slice.id, slice]));
  const lineage: Draft[] = [];
  for (const slice of slices) {
    await seal(intake.source, slice);
    for (const body of sliceRevisions(slice, ctx.rules, commits))
      lineage.push({ kind: 'revision', mode: 'latest', body });
    lineage.push(...linkDrafts(intake, slice, earlier.get(slice.id)));
  }
  // The evidence goes last: until it is stored, a reading that was cut short is done again in full.
  await store(intake, [...lineage, ...fresh.map(evidenceDraft)]);
}

/** The new state of each file, carrying on what was first read of it. */
async function readChanged(
  intake: Intake,
  paths: readonly string[],
  held: ReadonlyMap<string, EvidenceRecord>,
): Promise<TrailRecord[]> {
  const { source, project } = intake;
  let elsewhere: Set<string> | undefined;
  const fresh: TrailRecord[] = [];
  for (const path of paths) {
    const stored = held.get(path) as (TrailRecord & { stamp?: Stamp }) | undefined;
    // What someone else said of a file is no reason to pass over it, or to miss it.
    const before = stored && isOwn(stored) ? stored : undefined;
    const content = readEvidenceFile(source.root, path, MAX_FILE_BYTES);
    const gone = content.problem?.code === 'missing_receipt';
    const place =
      trailPlace(path) ??
      (before && { format: before.format, sliceId: before.task_id }) ??
      (await loosePlace(path, content, project.settings.taskId));
    if (!place || (gone && !before)) continue;
    const record = gone && before ? { ...before, present: false } : await readTrailFile(source, path, place, content);
    if (isForeignConfig(record) && !before) continue;
    if (before && isAbsolutePath(path) && gone) continue;
    if (before && !isAbsolutePath(path)) {
      if (isBehind(record, before)) {
        elsewhere ??= await filesWrittenOnOtherBranches(source.root, [FACTORY_FOLDER]);
        if (before.origin !== source.origin || elsewhere.has(path)) continue;
      }
      record.first_parts = { ...record.first_parts, ...before.first_parts };
      record.task_id ??= before.task_id;
    }
    fresh.push(record);
  }
  return fresh;
}

/** Other tools keep a `.factory/config.yaml` too. */
function isForeignConfig(record: TrailRecord): boolean {
  return (
    record.format === 'config' &&
    record.data?.autonomy_level === null &&
    record.data.gates_off.length === 0 &&
    record.data.rework_budget === null
  );
}

/** Whether this is only an older state of the file, as another branch or worktree may hold. */
function isBehind(record: TrailRecord, held: TrailRecord): boolean {
  if (!record.present) return true;
  const parts = Object.entries(record.parts);
  return (
    record.data !== null &&
    Object.keys(held.parts).some((part) => !record.parts[part]) &&
    parts.every(([part, digest]) => held.first_parts[part] === digest)
  );
}

function linkDrafts({ project }: Intake, slice: Slice, earlier: Slice | undefined): Draft[] {
  const { rules } = project.context;
  const links = sliceLinks(slice, rules);
  const kept = new Set(links.map(({ id }) => id));
  // A link between two of the repository's own files may have other grounds, which a retraction would overrule.
  const stale = (earlier ? sliceLinks(earlier, rules) : []).filter(
    ({ id, labels }) => !kept.has(id) && Object.keys(labels ?? {}).length > 0,
  );
  return [...links, ...stale.map((link) => ({ ...link, action: 'retracted' as const }))].map((body) => ({
    kind: 'declaration',
    mode: 'latest',
    body,
  }));
}
