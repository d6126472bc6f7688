import type { Backend } from '@throughline/core/ports';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { feed, type Ledgers } from '../follower/index.ts';
import { COUNTS, type Count, countFollower } from './counts.ts';

export { countFollower } from './counts.ts';

export interface Metrics {
  contentType: string;
  observe(answer: { path: string; status: number; ms: number }): void;
  /** One tenant's counts, and the server's own figures, in Prometheus's text format. */
  scrape(ledgers: Ledgers): Promise<string>;
}

export function createMetrics(backend: Backend): Metrics {
  const server = new Registry();
  const registers = [server];
  collectDefaultMetrics({ register: server });
  const requests = new Histogram({
    name: 'throughline_request_duration_seconds',
    help: 'Time to answer a request',
    labelNames: ['route', 'status'],
    registers,
  });
  const storeUp = new Gauge({ name: 'throughline_store_up', help: 'Whether the store answers', registers });
  return {
    contentType: server.contentType,
    observe({ path, status, ms }) {
      const route = /^\/(graphql|api|health|metrics)(\/|$)/.exec(path)?.[1] ?? 'page';
      requests.observe({ route, status }, ms / 1_000);
    },
    async scrape(ledgers) {
      const { ok } = await backend.health();
      storeUp.set(Number(ok));
      return `${ok ? await tenantMetrics(ledgers) : ''}\n${await server.metrics()}`;
    },
  };
}

async function tenantMetrics(ledgers: Ledgers): Promise<string> {
  const { tenant } = ledgers;
  const counts = Object.entries(await feed(countFollower, ledgers));
  const registry = new Registry();
  const registers = [registry];
  for (const [count, help] of Object.entries(COUNTS)) {
    const counter = new Counter({
      name: `throughline_${count}_total`,
      help,
      labelNames: ['tenant', 'repository', 'agent'],
      registers,
    });
    for (const [key, own] of counts) {
      const [repository, agent] = JSON.parse(key) as [string, string];
      const amount = own[count as Count];
      if (amount !== undefined) counter.inc({ tenant, repository, agent }, amount);
    }
  }
  const entries = new Gauge({
    name: 'throughline_ledger_entries',
    help: "Entries in the tenant's ledger",
    labelNames: ['tenant'],
    registers,
  });
  entries.set({ tenant }, (await ledgers.contextFor(tenant, '').store.head()).seq);
  return registry.metrics();
}
