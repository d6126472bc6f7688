import { type DocumentNode, parse } from 'graphql';
import { failureOf } from './failure.ts';
import { formatted } from './graphql/errors.ts';
import { executeOperation } from './graphql/execution.ts';
import { ApiRequest } from './request.ts';
import { runRoute } from './rest/router.ts';
import { ROUTES } from './rest/routes.ts';
import { schema } from './schema/index.ts';
import type { Service, SlowAnswer, SlowWork } from './service.ts';

const KEPT_DOCUMENTS = 50;
const documents = new Map<string, DocumentNode>();

/** What is compiled for a query is kept beside its document. */
function parsed(query: string): DocumentNode {
  const document = documents.get(query) ?? parse(query);
  if (documents.size >= KEPT_DOCUMENTS) documents.clear();
  documents.set(query, document);
  return document;
}

/** Does on this thread what the serving one has admitted, validated and handed over. */
export async function doSlowWork(service: Service, { caller, repository, asked }: SlowWork): Promise<SlowAnswer> {
  const ctx = service.contextFor(caller.tenant, repository);
  const request = new ApiRequest({
    service,
    ctx,
    caller,
    signal: new AbortController().signal,
    readmit: async () => {},
  });
  if ('query' in asked) {
    const { query, variables: variableValues, operationName } = asked;
    const result = await executeOperation({ schema, document: parsed(query), variableValues, operationName }, request);
    const errors = result.data === undefined ? result.errors : undefined;
    const refusals = errors?.map(({ message, extensions }) => ({ message, extensions: { ...extensions } }));
    return { status: 200, json: JSON.stringify(formatted(result)), refusals };
  }
  try {
    const route = ROUTES.find(({ operationId }) => operationId === asked.operationId);
    if (!route) throw new Error(`There is no route ${asked.operationId}.`);
    return { status: 200, json: JSON.stringify(await runRoute(route, request, asked.values, asked.body)) };
  } catch (error) {
    const { status, code, message, details } = failureOf(error, service.log);
    return { status, json: JSON.stringify({ detail: message, code, ...details }) };
  }
}
