import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf } from '@throughline/core/errors';
import type { Project } from '../project/index.ts';
import { refresh } from '../refresh/index.ts';
import { pruneIfDue } from '../retention/index.ts';
import type { Log } from './log.ts';

/** Work that a server does beside answering. It runs again `everyMs` after it ends or fails, until `signal` aborts. */
export interface BackgroundJob {
  name: string;
  everyMs: number;
  /** It looks at the checkout, and ends with the index up to date. */
  scans?: true;
  run(project: Project, signal: AbortSignal, log: Log): Promise<unknown>;
}

/** Those of every server. Integrations add more. */
export const OWN_JOBS: BackgroundJob[] = [
  { name: 'refresh', everyMs: 3_000, scans: true, run: (project) => refresh(project, { eager: false }) },
  { name: 'prune', everyMs: 600_000, run: pruneIfDue },
];

/** Resolves once `signal` has aborted and every job has come to rest. */
export async function runBackgroundJobs(
  project: Project,
  jobs: readonly BackgroundJob[],
  log: Log,
  signal: AbortSignal,
): Promise<void> {
  await Promise.all(jobs.map((job) => repeat(job, project, log, signal)));
}

async function repeat(job: BackgroundJob, project: Project, log: Log, signal: AbortSignal): Promise<void> {
  let lastFailure: string | null = null;
  while (!signal.aborted) {
    try {
      await job.run(project, signal, log);
      if (lastFailure !== null) log.info('background job works again', { job: job.name });
      lastFailure = null;
    } catch (error) {
      if (messageOf(error) !== lastFailure && !signal.aborted)
        log.warn('background job failed', { job: job.name, error });
      lastFailure = messageOf(error);
    }
    await sleep(job.everyMs, undefined, { signal }).catch(() => {});
  }
}
