import { type Locate, type RecorderOptions, rootedAt, type Step, stepRecorder } from '@throughline/agents/steps';
import type { Draft } from '@throughline/core/records';
import { tryGit } from '@throughline/repository/git';
import { unreadable } from '../files.ts';
import type { Imported, ImportJob } from '../importer.ts';
import { isOtherRepository } from './history.ts';
import { loadMarks } from './marks.ts';
import { checkoutRoots, recorderOptions } from './options.ts';
import { type Checkout, checkoutOf, SessionRoots } from './roots.ts';
import { changedSessions, type Session, type SessionFile } from './sessions.ts';
import { Tally } from './tally.ts';
import { BatchWriter } from './writer.ts';

/** Steps are held this long, so that their paths can show where the repository was. */
const CHUNK_STEPS = 250;
const CHUNK_BYTES = 16 * 2 ** 20;
/** A reply younger than this may still be streaming. */
const STREAMING_MS = 60_000;

interface Run {
  job: ImportJob;
  options: RecorderOptions;
  checkout: Checkout;
  writer: BatchWriter;
  tally: Tally;
  bytesDone: number;
  bytesTotal: number;
}

export async function importTranscripts(job: ImportJob): Promise<Imported | null> {
  const { project } = job;
  const marks = await loadMarks(job);
  const { sessions, unchangedFiles } = changedSessions(job, marks);
  const tally = new Tally();
  tally.unchangedTranscripts = unchangedFiles;
  if (sessions.length === 0) return unchangedFiles > 0 ? tally.summary() : null;

  const [options, tracked] = await Promise.all([
    recorderOptions(project),
    project.git && tryGit(project.root, ['ls-files', '-z']),
  ]);
  const run: Run = {
    job,
    options: { ...options, mode: job.refresh ? 'refresh' : 'fuller' },
    checkout: checkoutOf(checkoutRoots(project), tracked?.split('\0') ?? [], (folder) =>
      isOtherRepository(project, folder),
    ),
    writer: new BatchWriter(project.context, marks, tally),
    tally,
    bytesDone: 0,
    bytesTotal: sessions.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0),
  };
  // A reader holds what it has seen, so each is let go once it is done.
  for (let session = sessions.shift(); session; session = sessions.shift()) await importSession(run, session);
  await run.writer.close();
  return tally.summary();
}

async function importSession(run: Run, { key, files }: Session): Promise<void> {
  const { job, tally, writer } = run;
  const roots = new SessionRoots(run.checkout);
  const given = job.root === undefined ? null : rootedAt([job.root]);
  const locate: Locate = (path, cwd) => (given ?? roots.locate)(path, cwd);
  const options = { ...run.options, locate };
  const recorder = stepRecorder(options);

  for (const file of files) {
    const { transcript, unchanged } = file;
    const reading = { whole: true };
    for (const steps of chunksOf(job, file, reading)) {
      roots.learn(steps);
      // Who ran a session somewhere else is unknown.
      options.gitUser = job.bare || roots.isLocal ? run.options.gitUser : null;
      const drafts: Draft[] = [];
      for (const step of steps) {
        if (unchanged) recorder.skip(step);
        else drafts.push(...recorder.drafts(step));
        if (!unchanged) countUnrecorded(tally, step, locate);
      }
      await writer.write(drafts);
      job.onProgress?.({
        stage: 'reading',
        bytesDone: run.bytesDone + transcript.bytesRead,
        bytesTotal: run.bytesTotal,
        steps: tally.steps,
      });
    }
    run.bytesDone += file.size;
    if (unchanged) continue;
    tally.transcripts++;
    for (const { line, reason } of transcript.problems) job.skip(transcript.path, reason, line);
    if (transcript.unfinishedLine)
      job.skip(transcript.path, 'cut off, or still being written', transcript.unfinishedLine);
    if (reading.whole) writer.finish(transcript.path, file.state, key);
  }
}

/** Clears `reading.whole` where some of the file is left for the next import. */
function* chunksOf(job: ImportJob, { transcript }: SessionFile, reading: { whole: boolean }): Generator<Step[]> {
  let steps: Step[] = [];
  let start = 0;
  try {
    for (const step of transcript.read()) {
      if (steps.push(step) < CHUNK_STEPS && transcript.bytesRead - start < CHUNK_BYTES) continue;
      yield steps;
      [steps, start] = [[], transcript.bytesRead];
    }
  } catch (error) {
    reading.whole = false;
    job.skip(transcript.path, unreadable(error));
  }
  const pending = transcript.pending();
  const last = pending.at(-1);
  if (last?.unsettled && Math.abs(Date.now() - Date.parse(last.timestamp)) < STREAMING_MS) {
    reading.whole = false;
    pending.pop();
  }
  yield [...steps, ...pending];
}

function countUnrecorded(tally: Tally, { calls, cwd }: Step, locate: Locate): void {
  for (const call of calls) {
    if (call.targets.length === 0) continue;
    if (call.outcome === 'failed' || call.outcome === 'rejected') tally.failedEdits++;
    tally.editsOutside += call.edits.filter(({ path }) => locate(path, call.cwd ?? cwd) === null).length;
  }
}
