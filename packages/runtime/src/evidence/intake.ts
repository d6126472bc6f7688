import { append } from '@throughline/core/append';
import type { Draft, EvidenceRecord } from '@throughline/core/records';
import type { Source } from '@throughline/evidence/files';
import type { Project } from '../project/index.ts';
import type { Watchlist } from './watch.ts';

export interface EvidenceTally {
  filesRead: number;
  filesUnchanged: number;
  /** Evidence records that are new or have a new version. */
  records: number;
  thoughts: number;
  problems: { path: string; line: number | null; cause: string }[];
}

/** One pass over the files that changed. Readers add to `changed` the files that pointers lead to. */
export interface Intake {
  project: Project;
  source: Source;
  watchlist: Watchlist;
  changed: Watchlist;
  /** Files that a person named, which are read even where nothing claims them. */
  named: ReadonlySet<string>;
  tally: EvidenceTally;
}

export const BATCH_SIZE = 5_000;

export async function store({ project, tally }: Intake, drafts: readonly Draft[]): Promise<void> {
  for (let start = 0; start < drafts.length; start += BATCH_SIZE) {
    const batch = drafts.slice(start, start + BATCH_SIZE);
    for (const [i, outcome] of (await append(project.context, batch)).entries()) {
      if (outcome !== 'created' && outcome !== 'updated') continue;
      if (batch[i]?.kind === 'evidence') tally.records++;
      if (batch[i]?.kind === 'trace') tally.thoughts++;
    }
  }
}

export function noteProblem({ tally }: Intake, { path, line, problem, present }: EvidenceRecord): void {
  if (problem && present) tally.problems.push({ path, line, cause: problem.cause });
}
