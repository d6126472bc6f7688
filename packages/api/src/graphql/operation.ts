import { type DocumentNode, type FormattedExecutionResult, getOperationAST, validate } from 'graphql';
import { ApiRequest } from '../request.ts';
import { schema } from '../schema/index.ts';
import type { Service } from '../service.ts';
import { parseWithinLimits } from './document.ts';
import { formatted, presentError } from './errors.ts';
import { executeOperation, subscribeOperation } from './execution.ts';

export type { Service };
export { schema };

export interface Operation {
  query: string;
  variables?: Record<string, unknown> | undefined;
  operationName?: string | undefined;
}

/**
 * Runs one operation as the store's owner, without a server. It yields one response, or for a subscription one for
 * each event until `signal` aborts.
 */
export async function* runOperation(
  service: Service,
  { query, variables, operationName }: Operation,
  signal: AbortSignal = new AbortController().signal,
): AsyncGenerator<{ response: FormattedExecutionResult; isEvent: boolean }> {
  let document: DocumentNode;
  try {
    document = parseWithinLimits(query);
  } catch (error) {
    yield { response: formatted({ errors: [presentError(error, service.log)] }), isEvent: false };
    return;
  }
  const errors = validate(schema, document);
  if (errors.length > 0) {
    for (const error of errors) error.extensions.code = 'GRAPHQL_VALIDATION_FAILED';
    yield { response: formatted({ errors }), isEvent: false };
    return;
  }
  const ctx = service.context;
  const caller = { tenant: ctx.tenant, grant: null };
  const request = new ApiRequest({ service, ctx, caller, signal, readmit: async () => {} });
  const args = { schema, document, variableValues: variables, operationName };
  const live = getOperationAST(document, operationName)?.operation === 'subscription';
  const results = await (live ? subscribeOperation(args, request) : executeOperation(args, request));
  if (Symbol.asyncIterator in results)
    for await (const result of results) yield { response: formatted(result), isEvent: true };
  else yield { response: formatted(results), isEvent: false };
}
