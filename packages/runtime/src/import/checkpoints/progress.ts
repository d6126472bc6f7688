import { sha256 } from '@throughline/core/records';
import type { ImportJob } from '../importer.ts';
import { READER_VERSION } from '../transcripts/marks.ts';

/** What became of a copy. `covered` is one that a longer copy starts with. */
export type Fate = 'read' | 'covered' | 'unrecognised';

/** How the refs stood when all that they held had been read. */
export interface Settled {
  /** A digest of the refs. */
  tips: string;
  checkpoints: number;
  /** Blobs that this clone lacked. They may be fetched while the refs stay as they are. */
  missing: string[];
}

/** What earlier imports have read, so that the next one, or one that was interrupted, reads only the rest. */
export interface Progress {
  settled: Settled | null;
  /** By a copy's key. */
  fates: Record<string, Fate>;
  /** The session of each subagent's file, by its key. */
  owners: Record<string, string>;
  save(): Promise<void>;
}

export async function loadProgress({ project, refresh }: ImportJob): Promise<Progress> {
  const { state, tenant, repository, rules } = project.context;
  const key = `checkpoints:${sha256(JSON.stringify([tenant, repository]))}`;
  const reading = JSON.stringify([READER_VERSION, rules.lineageEnabled]);
  const held = refresh ? null : await state.get<Omit<Progress, 'save'> & { reading: string }>(key);
  const { settled = null, fates = {}, owners = {} } = held?.reading === reading ? held : {};
  const progress: Progress = {
    settled,
    fates,
    owners,
    save: () => state.set(key, { reading, settled: progress.settled, fates, owners }),
  };
  return progress;
}
