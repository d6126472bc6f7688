import { join } from 'node:path';
import type { Service } from '@throughline/api';
import { deriveElsewhere, whileScanning } from '@throughline/core/indexing';
import type { Place, Project } from '@throughline/runtime/project';
import type { BackgroundJob } from '@throughline/runtime/serve';
import { Thread, ThreadPool } from '@throughline/runtime/threads';
import type { WorkerCalls } from './worker.ts';

export interface ServerThreads {
  handOver: NonNullable<Service['handOver']>;
  /** The same job, done on the thread for jobs. */
  moved(job: BackgroundJob): BackgroundJob;
  stopJobs(): Promise<void>;
  stop(): Promise<void>;
}

/**
 * Takes all long work off the thread that serves. The index has a thread to itself, since a cheap query may wait for a
 * small catch-up, and that must not wait behind a scan or a slow query.
 */
export function startThreads({ root, git, dataDir, checkout, settings, context }: Project): ServerThreads {
  const entry = join(__dirname, 'serve-worker.cjs');
  const place: Place = { root, git, dataDir, checkout, settings: { ...settings, repository: context.repository } };
  const index = new Thread<WorkerCalls>(entry, place);
  const jobs = new Thread<WorkerCalls>(entry, place);
  const answering = new ThreadPool<WorkerCalls>(entry, place);
  index.start();
  deriveElsewhere(context.state, ({ tenant, repository }, head, moved) =>
    index.call('derive', { tenant, repository, head, moved }),
  );
  return {
    handOver: (work) => answering.freest().call('answer', work),
    moved(job) {
      const run = async (_: Project, signal: AbortSignal) => signal.aborted || jobs.call('job', job.name);
      return { ...job, run: job.scans ? (project, signal) => whileScanning(context, () => run(project, signal)) : run };
    },
    stopJobs: () => jobs.stop(),
    async stop() {
      deriveElsewhere(context.state, null);
      await Promise.all([index.stop(), answering.stop()]);
    },
  };
}
