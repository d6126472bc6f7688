import { ThroughlineError } from '@throughline/core/errors';
import { Redis } from 'ioredis';
import type { Follower } from '../follower/index.ts';
import { eventsOf } from './entries.ts';

export interface EventOptions {
  url: string;
  stream: string;
  /** This tenant's events go to `stream` itself, and any other's to `tenant:{id}:{stream}`. */
  plainTenant: string;
}

const TIMEOUT_MS = 5_000;

/** Publishes the three events on Redis Streams. It connects when there is something to send. */
export function eventFollower({ url, stream, plainTenant }: EventOptions): Follower & { close(): void } {
  // The ledger is the queue, so the client neither keeps nor repeats a command.
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    retryStrategy: () => null,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
  });
  let failure = 'the connection closed';
  redis.on('error', (error: Error) => {
    failure = error.message;
  });
  return {
    name: `events ${new URL(url).host} ${stream}`,
    initial: null,
    async take(ctx, entry) {
      const events = await eventsOf(ctx, entry);
      if (events.length === 0) return null;
      if (redis.status !== 'ready') {
        await redis.connect().catch(() => {
          throw new ThroughlineError(
            'STORE_UNAVAILABLE',
            `Can't reach Redis (${failure}). Its events wait in the ledger.`,
          );
        });
      }
      const key = ctx.tenant === plainTenant ? stream : `tenant:${ctx.tenant}:${stream}`;
      await Promise.all(events.map((fields) => redis.xadd(key, '*', ...Object.entries(fields).flat())));
      return null;
    },
    close: () => redis.disconnect(),
  };
}
