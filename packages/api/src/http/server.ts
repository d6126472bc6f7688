import { once } from 'node:events';
import { createServer, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import type { Service } from '../service.ts';
import { createHandler, type HandlerOptions, pathOf } from './handler.ts';

/** How long requests under way may take to finish once the server stops. */
const GRACE_MS = 10_000;

export interface ServerOptions extends HandlerOptions {
  port: number;
  /** Told of each request as it ends. */
  onAnswered?(answer: { method: string; path: string; status: number; ms: number }): void;
}

export interface ApiServer {
  url: string;
  /** Takes no more requests, ends subscriptions, and waits for what is under way. */
  close(): Promise<void>;
}

export async function listen(service: Service, options: ServerOptions): Promise<ApiServer> {
  const handle = await createHandler(service, options);
  const open = new Map<ServerResponse, AbortController>();
  let closing = false;

  const server = createServer((message, response) => {
    const started = performance.now();
    const path = pathOf(message);
    const leaving = new AbortController();
    open.set(response, leaving);
    response.once('close', () => {
      open.delete(response);
      // Aborting builds an error, which is too dear for every answered request.
      if (!response.writableFinished) leaving.abort();
      const ms = Math.round(performance.now() - started);
      const answer = { method: message.method ?? '', path, status: response.statusCode, ms };
      service.log[answer.status < 400 ? 'debug' : 'info']('request', answer);
      options.onAnswered?.(answer);
      if (closing) server.closeIdleConnections();
    });
    if (closing) leaving.abort();
    void handle(message, response, leaving.signal);
  });
  // Longer than a load balancer's usual 60 seconds, or it would reuse a connection as we close it.
  server.keepAliveTimeout = 65_000;
  await bind(server, options);

  const host = ['0.0.0.0', '::'].includes(options.host) ? '127.0.0.1' : options.host;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      closing = true;
      const closed = once(server.close(), 'close');
      for (const leaving of open.values()) leaving.abort();
      // A browser opens connections ahead of need, and those don't count as idle.
      const deadline = performance.now() + GRACE_MS;
      const sweep = setInterval(() => {
        if (open.size === 0 || performance.now() > deadline) server.closeAllConnections();
      }, 50);
      await closed;
      clearInterval(sweep);
    },
  };
}

async function bind(server: Server, { host, port }: ServerOptions): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const problem =
      (cause as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} is in use. Choose another with --port or COT_PORT (0 takes any free one).`
        : `Can't listen on ${host}, port ${port} (${messageOf(cause)}). Check COT_HOST and COT_PORT.`;
    throw new ThroughlineError('BAD_INPUT', problem, { cause });
  }
}
