import { ThroughlineError } from '@throughline/core/errors';
import { type Follower, feed } from '@throughline/integrations/follower';
import type { Metrics } from '@throughline/integrations/metrics';
import { DEFAULT_TENANT, elasticsearchOptions, type Project } from '../project/index.ts';
import type { BackgroundJob } from '../serve/index.ts';

export interface Integrations {
  jobs: BackgroundJob[];
  metrics: Metrics | null;
  close(): Promise<unknown>;
}

function jobOf<T>(name: string, follower: Follower<T>, everyMs: number): BackgroundJob {
  return {
    name,
    everyMs,
    async run({ backend, contextFor }, signal) {
      for (const tenant of await backend.tenants()) await feed(follower, { tenant, contextFor, signal });
    },
  };
}

/** Those that are configured. The others aren't even loaded. */
export async function openIntegrations({ settings, backend }: Project): Promise<Integrations> {
  const jobs: BackgroundJob[] = [];
  const closers: (() => unknown)[] = [];
  let metrics: Metrics | null = null;
  if (settings.guardrailsAudit) {
    if (!settings.elasticsearchUrl && backend.kind !== 'elasticsearch') {
      throw new ThroughlineError(
        'BAD_INPUT',
        'COT_GUARDRAILS_AUDIT needs a cluster. Set COT_ELASTICSEARCH_URL, with COT_STORE=sqlite to keep the records here.',
      );
    }
    const [{ guardrailsFollower }, { createClient }] = await Promise.all([
      import('@throughline/integrations/guardrails'),
      import('@throughline/store-elasticsearch'),
    ]);
    const follower = guardrailsFollower(createClient(elasticsearchOptions(settings)), settings.indexPrefix);
    jobs.push(jobOf('guardrails audit', follower, 1_000));
    closers.push(follower.close);
  }
  if (settings.redisUrl) {
    const { eventFollower } = await import('@throughline/integrations/events');
    const follower = eventFollower({
      url: settings.redisUrl,
      stream: settings.redisStream,
      plainTenant: DEFAULT_TENANT,
    });
    jobs.push(jobOf('events', follower, 500));
    closers.push(follower.close);
  }
  if (settings.metrics) {
    const { countFollower, createMetrics } = await import('@throughline/integrations/metrics');
    metrics = createMetrics(backend);
    jobs.push(jobOf('metrics', countFollower, 10_000));
  }
  return { jobs, metrics, close: () => Promise.allSettled(closers.map((close) => close())) };
}
