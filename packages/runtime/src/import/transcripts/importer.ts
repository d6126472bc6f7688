import { tryGit } from '@throughline/repository/git';
import { checkoutRoots, recorderOptions } from '../../recording/index.ts';
import type { Imported, ImportJob } from '../importer.ts';
import { loadMarks, type Marks } from './marks.ts';
import type { ReadingPlan } from './reading.ts';
import { changedSessions, type SessionFile } from './sessions.ts';
import { Tally } from './tally.ts';
import { readings } from './thread.ts';
import { BatchWriter } from './writer.ts';

export async function importTranscripts(job: ImportJob): Promise<Imported | null> {
  const tally = new Tally();
  await readTranscripts(job, await loadMarks(job), tally);
  return tally.transcripts + tally.unchangedTranscripts > 0 ? tally.summary() : null;
}

/** Takes the job's transcripts and stores what is new in them. `known` is what their source says of a file. */
export async function readTranscripts(
  job: ImportJob,
  marks: Marks,
  tally: Tally,
  known?: (path: string) => Pick<SessionFile, 'ranBy'>,
): Promise<void> {
  const { sessions, unchangedFiles } = changedSessions(job, marks);
  tally.unchangedTranscripts += unchangedFiles;
  if (sessions.length === 0) return;
  if (known) for (const file of sessions.flat()) Object.assign(file, known(file.path));

  const writer = new BatchWriter(job.project.context, marks, tally);
  const bytesTotal = sessions.flat().reduce((sum, { size }) => sum + size, 0);
  let bytesBefore = 0;
  let steps = 0;
  for await (const reading of readings(await planOf(job, sessions), bytesTotal)) {
    const { file, end } = reading;
    tally.failedEdits += reading.failedEdits;
    tally.editsOutside += reading.editsOutside;
    steps += reading.drafts.filter(({ kind }) => kind === 'trace').length;
    await writer.write(reading.drafts);
    if (end) bytesBefore += file.size;
    const bytesDone = bytesBefore + (end ? 0 : Math.min(reading.bytesRead, file.size));
    job.onProgress?.({ stage: 'reading', bytesDone, bytesTotal, steps });
    if (!end || file.unchanged) continue;
    tally.transcripts++;
    for (const { line, reason } of end.problems) job.skip(file.path, reason, line);
    if (end.whole) writer.finish(file.path, file.state, file.session);
  }
  await writer.close();
}

async function planOf({ project, root, refresh, bare }: ImportJob, sessions: SessionFile[][]): Promise<ReadingPlan> {
  const [{ locate: _, ...options }, tracked] = await Promise.all([
    recorderOptions(project),
    project.git && tryGit(project.root, ['ls-files', '-z']),
  ]);
  // A task that is open in this checkout says nothing of what someone else did at that time.
  const told = project.context.origin && {
    taskId: null,
    epicId: null,
    declared: options.declared.filter(({ event, session_id }) => event === 'end' || session_id),
  };
  return {
    sessions,
    options: { ...options, ...told, mode: refresh ? 'refresh' : 'fuller' },
    root: root ?? null,
    ownHistory: bare,
    checkout: {
      roots: checkoutRoots(project),
      commonDir: project.git?.commonDir ?? null,
      tracked: tracked?.split('\0') ?? [],
    },
  };
}
