import type { IncomingMessage, ServerResponse } from 'node:http';
import { requireWriteRight } from '@throughline/core/access';
import { ThroughlineError } from '@throughline/core/errors';
import { HttpRefusal } from '../failure.ts';
import { parseJson, readJsonBytes, sendJsonText } from '../http/json.ts';
import type { ApiRequest } from '../request.ts';
import type { Route } from './route.ts';
import { ROUTES } from './routes.ts';

/** The longest fixed part first, so that `search` is never taken for an id. */
const PATTERNS = ROUTES.map((route) => {
  const [start = '', name] = `/api${route.path}`.split(/[{}]/);
  return { route, start, name };
}).sort((a, b) => b.start.length - a.start.length);

export async function answerRest(
  message: IncomingMessage,
  response: ServerResponse,
  request: ApiRequest,
): Promise<void> {
  const [, whole = '', search] = /^([^?]*)(.*)$/.exec(message.url ?? '') ?? [];
  const path = whole.endsWith('/') ? whole.slice(0, -1) : whole;
  const method = message.method === 'HEAD' ? 'GET' : message.method;
  const atPath = PATTERNS.filter(({ start, name }) => (name ? path.startsWith(start) : path === start));
  if (atPath.length === 0)
    throw new ThroughlineError('NOT_FOUND', 'There is no such route. /api/openapi.json lists them.');
  const found = atPath.find(({ route }) => (route.method ?? 'GET') === method);
  if (!found) {
    const allowed = [...new Set(atPath.map(({ route }) => route.method ?? 'GET'))].join(', ');
    response.setHeader('Allow', allowed);
    throw new HttpRefusal(405, 'BAD_INPUT', `This route takes ${allowed}, not ${message.method}.`);
  }

  const { route, start, name } = found;
  const given = new URLSearchParams(search);
  if (name) given.set(name, decoded(path.slice(start.length)));
  const values = readValues(route, given);
  if (route.method) requireWriteRight(request.caller);
  const body = route.method && (await readJsonBytes(message));
  const elsewhere = !route.quick && request.handOver({ operationId: route.operationId, values, body });
  const { status, json } = elsewhere
    ? await elsewhere
    : { status: 200, json: JSON.stringify(await runRoute(route, request, values, body)) };
  if (route.method) await request.wrote();
  sendJsonText(response, status, json);
}

export async function runRoute(
  route: Route,
  request: ApiRequest,
  values: Record<string, unknown>,
  body: Uint8Array | undefined,
): Promise<unknown> {
  if (!route.method) await request.startReading();
  return request.withinBudget(() => route.answer(request, values, body && parseJson(body)));
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    throw new ThroughlineError('BAD_INPUT', 'The path has a broken escape. Write a percent sign as %25.');
  }
}

/** A misspelt filter is refused, since ignoring it would answer another question. */
function readValues({ parameters }: Route, given: URLSearchParams): Record<string, unknown> {
  for (const name of given.keys()) {
    if (!Object.hasOwn(parameters, name)) {
      const known = Object.keys(parameters).join(', ') || 'none';
      throw new ThroughlineError(
        'BAD_INPUT',
        `This route has no parameter "${name.slice(0, 100)}". It takes ${known}.`,
      );
    }
    if (given.getAll(name).length > 1) throw new ThroughlineError('BAD_INPUT', `${name} is given twice. Give it once.`);
  }
  return Object.fromEntries(
    Object.entries(parameters).map(([name, parameter]) => [name, parameter.read(given.get(name) || null, name)]),
  );
}
