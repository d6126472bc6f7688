import { join } from 'node:path';
import { type Endpoint, listen } from '@throughline/api';
import { type Integrations, openIntegrations } from '@throughline/runtime/integrations';
import type { Project } from '@throughline/runtime/project';
import { refresh } from '@throughline/runtime/refresh';
import { OWN_JOBS, runBackgroundJobs } from '@throughline/runtime/serve';
import { print } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { serviceOf } from './service.ts';
import { type ServerThreads, startThreads } from './threads.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function serve(flags: { port?: string; host?: string }): Promise<void> {
  return withProject(
    async (project) => {
      // During an outage the server still starts, so that /health can say so.
      if ((await project.backend.health()).ok) await refresh(project);
      await serveProject(project);
    },
    { flags },
  );
}

/** Serves until the process is told to stop. `onListening` must print the address. The caller closes the project. */
export async function serveProject(
  project: Project,
  onListening: (url: string) => void = (url) => print(`Throughline is at ${url}`),
): Promise<void> {
  const threads = startThreads(project);
  await serveWith(project, threads, onListening).finally(threads.stop);
}

async function serveWith(project: Project, threads: ServerThreads, onListening: (url: string) => void): Promise<void> {
  const service = { ...serviceOf(project), handOver: threads.handOver };
  const { log } = service;
  const integrations = await openIntegrations(project);
  const { metrics } = integrations;
  // The bundle runs from dist/cli, beside dist/web.
  const server = await listen(service, {
    ...project.settings,
    pageFolder: join(__dirname, '../web'),
    endpoints: metrics ? { '/metrics': metricsEndpoint(project, metrics) } : {},
    onAnswered: (answer) => metrics?.observe(answer),
  });
  const told = stopSignal();
  const stopping = new AbortController();
  const jobs = runBackgroundJobs(project, [...OWN_JOBS, ...integrations.jobs].map(threads.moved), log, stopping.signal);
  // A person at a terminal reads the line that `onListening` prints.
  const level = process.stderr.isTTY ? 'debug' : 'info';
  log[level]('listening', { url: server.url, store: project.backend.kind, repository: project.context.repository });
  onListening(server.url);

  log[level]('stopping', { signal: await told });
  stopping.abort();
  await Promise.all([server.close(), threads.stopJobs(), jobs]);
  await integrations.close();
  log[level]('stopped');
}

function metricsEndpoint({ contextFor }: Project, metrics: NonNullable<Integrations['metrics']>): Endpoint {
  return async ({ ctx, signal }, response) => {
    const text = await metrics.scrape({ tenant: ctx.tenant, contextFor, signal });
    response.writeHead(200, { 'Content-Type': metrics.contentType }).end(text);
  };
}

/** The first signal asks for a clean stop. A second finds no listener, and ends the process at once. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      for (const name of STOP_SIGNALS) process.off(name, stop);
      resolve(signal);
    };
    for (const name of STOP_SIGNALS) process.on(name, stop);
  });
}
