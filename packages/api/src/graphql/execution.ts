import { type ExecutionArgs, type ExecutionResult, execute, GraphQLError, getOperationAST, subscribe } from 'graphql';
import type { ApiRequest } from '../request.ts';
import type { SlowAnswer } from '../service.ts';
import { executeQuery } from './compiled.ts';
import { checkCost } from './cost.ts';
import { checkVariables } from './document.ts';
import { presentError, presentResult } from './errors.ts';
import { isQuick } from './quick.ts';

/** Runs a valid query or mutation, the same way for the server and the command. */
export async function executeOperation(given: ExecutionArgs, request: ApiRequest): Promise<ExecutionResult> {
  const { log } = request.service;
  const args = { ...given, contextValue: request };
  const { schema, document, variableValues: variables, operationName } = args;
  try {
    checkVariables(args);
    const cost = checkCost(args);
    const quick = isQuick(schema, document, cost);
    const writes = getOperationAST(document, operationName)?.operation === 'mutation';
    const elsewhere = !quick && request.handOver({ query: document.loc?.source.body ?? '', variables, operationName });
    if (elsewhere) return relayed(await elsewhere.finally(() => writes && request.wrote()));
    if (!writes) await request.startReading();
    return presentResult(await request.withinBudget(() => (writes ? execute(args) : executeQuery(args, cost))), log);
  } catch (error) {
    return { errors: [presentError(error, log)] };
  }
}

/** Yoga sends what `stringify` returns, and takes the status from the rest. */
function relayed({ json, refusals }: SlowAnswer): ExecutionResult & { stringify(): string } {
  const errors = refusals?.map(({ message, extensions }) => new GraphQLError(message, { extensions }));
  return { ...(errors ? { errors } : { data: {} }), stringify: () => json };
}

/** Starts a valid subscription. An error that ends it is its last result. */
export async function subscribeOperation(
  given: ExecutionArgs,
  request: ApiRequest,
): Promise<ExecutionResult | AsyncGenerator<ExecutionResult>> {
  const { log } = request.service;
  const args = { ...given, contextValue: request };
  try {
    checkVariables(args);
    checkCost(args);
    const events = await subscribe(args);
    return Symbol.asyncIterator in events ? presentEvents(events, request) : presentResult(events, log);
  } catch (error) {
    return { errors: [presentError(error, log)] };
  }
}

async function* presentEvents(
  events: AsyncGenerator<ExecutionResult, void>,
  request: ApiRequest,
): AsyncGenerator<ExecutionResult> {
  try {
    for (;;) {
      const { done, value } = await request.withinBudget(() => events.next());
      if (done) return;
      yield presentResult(value, request.service.log);
    }
  } catch (error) {
    yield { errors: [presentError(error, request.service.log)] };
  }
}
