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

export type WorkerCalls = ReturnType<typeof callsOf>;

let integrations: Promise<Integrations> | undefined;

function callsOf(project: Project, stopping: AbortSignal) {
  const service = serviceOf(project);
  return {
    derive: ({ tenant, repository, head, moved }: Deriving) =>
      reachHead(project.contextFor(tenant, repository), head, moved),
    async job(name: string) {
      integrations ??= openIntegrations(project);
      const job = [...OWN_JOBS, ...(await integrations).jobs].find((each) => each.name === name);
      await job?.run(project, stopping, service.log);
    },
    answer: async (work: SlowWork) => (await import('@throughline/api')).doSlowWork(service, work),
  };
}

async function work(): Promise<void> {
  const project = await openPlace(workerData as Place, warn);
  const stopping = new AbortController();
  await answerCalls(callsOf(project, stopping.signal), stopping);
  await (await integrations)?.close();
  await project.close();
  // This ends only the thread.
  process.exit();
}

void work();
