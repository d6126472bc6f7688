import { ThroughlineError } from '@throughline/core/errors';
import { sha256 } from '@throughline/core/records';
import { counted } from '@throughline/core/text';
import {
  type CheckpointRef,
  checkpointFiles,
  checkpointRefs,
  sessionAuthors,
  transcriptCopies,
} from '@throughline/repository/checkpoints';
import { objectReader, objectSizes } from '@throughline/repository/git';
import type { Imported, ImportJob } from '../importer.ts';
import { Tally } from '../transcripts/tally.ts';
import { loadProgress, type Progress } from './progress.ts';
import { readSessions } from './reading.ts';
import { type Copy, keyOf, sessionsOf } from './sessions.ts';
import { unpackingFolder } from './unpack.ts';

const PLACE = "Entire's checkpoints";
const MAX_COPY_BYTES = 2 ** 30;

/** The transcripts that Entire keeps in git. Only an import with no path looks for them. */
export async function importCheckpoints(job: ImportJob): Promise<Imported | null> {
  const { root, git } = job.project;
  const refs = job.bare && git ? await checkpointRefs(root) : [];
  if (!git || refs.length === 0) return null;
  const progress = await loadProgress(job);
  const tips = sha256(JSON.stringify(refs));
  const { settled } = progress;
  const tally = new Tally();
  try {
    if (
      settled?.tips === tips &&
      (settled.missing.length === 0 || (await objectSizes(root, settled.missing)).size === 0)
    )
      return summary(settled.checkpoints, tally);
    return summary(await readNew(job, { refs, tips, commonDir: git.commonDir }, progress, tally), tally);
  } catch (error) {
    if (!(error instanceof ThroughlineError) || error.code !== 'BAD_INPUT') throw error;
    job.skip(PLACE, error.message);
    return tally.transcripts > 0 ? { ...tally.summary(), kind: 'checkpoints' } : null;
  }
}

/** Returns how many checkpoints there are. */
async function readNew(
  job: ImportJob,
  { refs, tips, commonDir }: { refs: CheckpointRef[]; tips: string; commonDir: string },
  progress: Progress,
  tally: Tally,
): Promise<number> {
  const { root } = job.project;
  const files = await checkpointFiles(root, refs);
  const listed = await transcriptCopies(root, files);
  const blobs = new Set(listed.flatMap((copy) => copy.blobs));
  const [held, authors] = await Promise.all([objectSizes(root, blobs), sessionAuthors(root, refs)]);
  const copies: Copy[] = [];
  const lacking = new Set<string>();
  for (const copy of listed) {
    const sizes = copy.blobs.flatMap((blob) => held.get(blob) ?? []);
    const size = sizes.reduce((a, b) => a + b, 0);
    if (sizes.length < copy.blobs.length) lacking.add(keyOf(copy));
    else if (size > MAX_COPY_BYTES) job.skip(copy.address, 'over 1 GB. Save it with `git show`, and import that file');
    else if (size > 0) copies.push({ ...copy, key: keyOf(copy), sizes, size });
  }

  const reader = objectReader(root);
  try {
    const sessions = await sessionsOf(copies, reader, progress.owners);
    const isNew = ({ key }: Copy): boolean => !progress.fates[key];
    const changed = sessions.filter((session) => session.copies.some(isNew));
    await readSessions(job, changed, { reader, folder: unpackingFolder(commonDir), authors, progress, tally });
    reportUnrecognised(
      job,
      changed.flatMap((session) => session.copies),
      progress,
    );
    if (lacking.size > 0) {
      const cure = 'If it is a partial clone, `git fetch --refetch --no-filter` gets them';
      job.skip(PLACE, `this clone lacks the content of ${counted(lacking.size, 'transcript')}. ${cure}`);
    }
    const checkpoints = new Set(files.map(({ checkpoint }) => checkpoint)).size;
    const missing = [...blobs].filter((blob) => !held.has(blob));
    progress.settled = changed.some((session) => session.copies.some(isNew)) ? null : { tips, checkpoints, missing };
    await progress.save();
    return checkpoints;
  } finally {
    reader.close();
  }
}

function reportUnrecognised(job: ImportJob, copies: readonly Copy[], { fates }: Progress): void {
  const unread = copies.filter(({ key }) => fates[key] === 'unrecognised');
  for (const agent of new Set(unread.map(({ session }) => session?.agent))) {
    const own = unread.filter(({ session }) => session?.agent === agent);
    const what = `${counted(own.length, 'transcript')} of ${agent ?? 'an unnamed agent'}`;
    job.skip(PLACE, `${what} with no step that Throughline reads, such as ${own[0]?.address}`);
  }
}

function summary(checkpoints: number, tally: Tally): Imported | null {
  if (checkpoints === 0) return null;
  const { figures, rows } = tally.summary();
  const isNew = tally.transcripts > 0;
  const found = `${counted(checkpoints, 'checkpoint')} in git${isNew ? '' : ', with nothing new'}`;
  return {
    kind: 'checkpoints',
    figures: { checkpoints, ...figures },
    rows: [['Entire', found], ...(isNew ? rows : [])],
  };
}
