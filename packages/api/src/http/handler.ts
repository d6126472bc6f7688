import type { IncomingMessage, ServerResponse } from 'node:http';
import { failureOf, HttpRefusal } from '../failure.ts';
import { graphqlHandler } from '../graphql/yoga.ts';
import { ApiRequest } from '../request.ts';
import { sendOpenApi } from '../rest/openapi.ts';
import { answerRest } from '../rest/router.ts';
import type { Log, Service } from '../service.ts';
import { openGate } from './gate.ts';
import { sendGraphiql, wantsGraphiql } from './graphiql.ts';
import { hostGuard, isLoopback, originGuard, type Reach } from './guards.ts';
import { healthHandler } from './health.ts';
import { sendJson } from './json.ts';
import { pageHandler } from './page.ts';

/** Answers GET at a path of its own, such as /metrics, for a caller whom the gate has admitted. */
export type Endpoint = (request: ApiRequest, response: ServerResponse) => Promise<void>;

export interface HandlerOptions extends Reach {
  /** The built page. */
  pageFolder: string | null;
  endpoints?: Record<string, Endpoint>;
}

export type Handler = (message: IncomingMessage, response: ServerResponse, signal: AbortSignal) => Promise<void>;

/** The whole of the server's surface, in the order in which a request meets it. It never rejects. */
export async function createHandler(service: Service, options: HandlerOptions): Promise<Handler> {
  const admit = await openGate(service, !isLoopback(options.host));
  const checkHost = hostGuard(options);
  const checkOrigin = originGuard(options);
  const answerGraphql = graphqlHandler(service.log);
  const sendHealth = healthHandler(service);
  const sendPage = pageHandler(options.pageFolder);
  const endpoints = new Map(Object.entries(options.endpoints ?? {}));

  const route: Handler = async (message, response, signal) => {
    const path = pathOf(message);
    const admitted = async (): Promise<ApiRequest> =>
      new ApiRequest({ ...(await admit(message)), service, signal, readmit: () => admit(message) });
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('Cache-Control', 'no-store');
    checkHost(message);
    checkOrigin(message, response);
    if (message.method === 'OPTIONS') return void response.writeHead(204).end();

    if (path === '/graphql' && wantsGraphiql(message)) return sendGraphiql(response);
    if (path === '/graphql') return answerGraphql(message, response, await admitted());
    if (path === '/api' || path === '/api/openapi.json') return sendOpenApi(response, service.version);
    if (path.startsWith('/api/')) return answerRest(message, response, await admitted());

    if (message.method !== 'GET' && message.method !== 'HEAD') {
      response.setHeader('Allow', 'GET, HEAD');
      throw new HttpRefusal(405, 'BAD_INPUT', `Nothing here takes ${message.method}. The API is at /graphql and /api.`);
    }
    if (path === '/health') return sendHealth(response);
    const endpoint = endpoints.get(path);
    if (endpoint) return endpoint(await admitted(), response);
    sendPage(message, response);
  };

  return (message, response, signal) =>
    route(message, response, signal).catch((error: unknown) => sendFailure(message, response, error, service.log));
}

/** Without the query, which may hold search text, and without a closing slash. */
export function pathOf({ url = '/' }: IncomingMessage): string {
  const [path = '/'] = url.split('?', 1);
  return path.length > 1 && path.endsWith('/') ? path.slice(0, -1) : path;
}

function sendFailure(message: IncomingMessage, response: ServerResponse, error: unknown, log: Log): void {
  const { status, code, message: text, details } = failureOf(error, log);
  if (response.headersSent) return void response.destroy();
  if (status === 401) response.setHeader('WWW-Authenticate', 'Bearer');
  const body =
    pathOf(message) === '/graphql'
      ? { errors: [{ message: text, extensions: { code, ...details } }] }
      : { detail: text, code, ...details };
  sendJson(response, status, body);
}
