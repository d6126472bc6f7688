// The entry of a server's other threads. Each opens the store for itself, as another process would.
import { workerData } from 'node:worker_threads';
import type { SlowWork } from '@throughline/api';
import { reachHead } from '@throughline/core/indexing';
import type { Head } from '@throughline/core/ledger';
import { type Integrations, openIntegrations } from '@throughline/runtime/integrations';
import { openPlace, type Place, type Project } from '@throughline/runtime/project';
import { OWN_JOBS } from '@throughline/runtime/serve';
import { answerCalls } from '@throughline/runtime/threads';
import { warn } from '../shell/output.ts';
import { serviceOf } from './service.ts';

interface Deriving {
  tenant: string;
  repository: string;
  head: Head;
  moved: boolean;
}

export type WorkerCalls = typeof calls;

const stopping = new AbortController();
let opening: Promise<Project> | undefined;
let integrations: Promise<Integrations> | undefined;

/** Where the store can't be opened, the call fails with the cause, and the next one tries again. */
function opened(): Promise<Project> {
  opening ??= openPlace(workerData as Place, warn).catch((error: unknown) => {
    opening = undefined;
    throw error;
  });
  return opening;
}

const calls = {
  derive: async ({ tenant, repository, head, moved }: Deriving) =>
    reachHead((await opened()).contextFor(tenant, repository), head, moved),
  async job(name: string) {
    const project = await opened();
    integrations ??= openIntegrations(project);
    const job = [...OWN_JOBS, ...(await integrations).jobs].find((each) => each.name === name);
    await job?.run(project, stopping.signal, serviceOf(project).log);
  },
  answer: async (work: SlowWork) => (await import('@throughline/api')).doSlowWork(serviceOf(await opened()), work),
};

async function work(): Promise<void> {
  opened().catch(() => {});
  await answerCalls(calls, stopping);
  await (await integrations)?.close();
  await (await opening)?.close();
  // This ends only the thread.
  process.exit();
}

void work();
