import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Origin } from '@throughline/core/records';
import type { ObjectReader } from '@throughline/repository/git';
import type { ImportJob } from '../importer.ts';
import { readTranscripts } from '../transcripts/importer.ts';
import type { Marks } from '../transcripts/marks.ts';
import type { Tally } from '../transcripts/tally.ts';
import type { Progress } from './progress.ts';
import type { Copy, Session } from './sessions.ts';
import { unpack } from './unpack.ts';

/** Whoever can push to the remote can write a checkpoint, and a local ref takes in the remote's. So none is our own. */
const ENTIRE: Origin = { via: 'tool', id: 'entire/checkpoints', name: "Entire's checkpoints" };

/** Sessions are unpacked until this much lies on the disk, and removed once they are stored. */
const BATCH_BYTES = 256 * 2 ** 20;

interface Reading {
  reader: ObjectReader;
  folder: string;
  /** By session. */
  authors: ReadonlyMap<string, string>;
  progress: Progress;
  tally: Tally;
}

/** The unpacked files, by path. */
type Batch = Map<string, { copy: Copy; session: string }>;

/** Stores these sessions, and notes in `progress` what became of each copy. */
export async function readSessions(job: ImportJob, sessions: readonly Session[], reading: Reading): Promise<void> {
  const { reader, folder, progress } = reading;
  const longest = ({ copies }: Session): number => copies.reduce((most, { size }) => Math.max(most, size), 0);
  const bytesTotal = sessions.reduce((sum, session) => sum + longest(session), 0);
  const before = { bytes: 0, steps: 0 };
  try {
    for (let next = 0; next < sessions.length; ) {
      const batch: Batch = new Map();
      let [unpacked, share, steps] = [0, 0, 0];
      for (; next < sessions.length && unpacked < BATCH_BYTES; next++) {
        const session = sessions[next] as Session;
        // Copies that were read before come again, since the new ones may build on them.
        const copies = session.copies.filter(({ key }) => progress.fates[key] !== 'covered');
        const paths = await unpack(copies, reader, join(folder, String(next)));
        for (const copy of copies) {
          const path = paths.get(copy);
          if (copy.subagent) progress.owners[copy.key] = session.id;
          if (path) batch.set(path, { copy, session: session.id });
          else progress.fates[copy.key] = 'covered';
          unpacked += path ? copy.size : 0;
        }
        share += longest(session);
      }
      const onProgress: ImportJob['onProgress'] = (now) => {
        steps = now.steps;
        const bytesDone = before.bytes + (share * now.bytesDone) / now.bytesTotal;
        job.onProgress?.({ ...now, bytesDone, bytesTotal, steps: before.steps + steps });
      };
      await readBatch({ ...job, onProgress }, batch, reading);
      await progress.save();
      rmSync(folder, { recursive: true, force: true });
      before.bytes += share;
      before.steps += steps;
    }
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function readBatch(job: ImportJob, batch: Batch, { authors, progress, tally }: Reading): Promise<void> {
  const marks: Marks = {
    unchanged: () => null,
    files: () => [],
    set(path) {
      progress.fates[batch.get(path)?.copy.key ?? ''] = 'read';
    },
    save: progress.save,
  };
  const recognised = new Set<string>();
  const part: ImportJob = {
    ...job,
    project: { ...job.project, context: { ...job.project.context, origin: ENTIRE } },
    bare: false,
    files: new Set(batch.keys()),
    skip: (path, reason, line) =>
      recognised.has(path) ? job.skip(batch.get(path)?.copy.address ?? path, reason, line) : undefined,
  };
  await readTranscripts(part, marks, tally, (path) => {
    recognised.add(path);
    return { ranBy: authors.get(batch.get(path)?.session ?? '') ?? null };
  });
  for (const [path, { copy }] of batch) if (!recognised.has(path)) progress.fates[copy.key] = 'unrecognised';
}
