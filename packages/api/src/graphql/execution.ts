import { catchUp } from '@throughline/core/indexing';
import { type ExecutionArgs, type ExecutionResult, execute, getOperationAST, subscribe } from 'graphql';
import type { ApiRequest } from '../request.ts';
import { checkCost } from './cost.ts';
import { checkVariables } from './document.ts';
import { presentError, presentResult } from './errors.ts';
import { withGraphCache } from './graph-cache.ts';

/** Runs a valid query or mutation, the same way for the server and the command. */
export async function executeOperation(given: ExecutionArgs, request: ApiRequest): Promise<ExecutionResult> {
  const { ctx, service } = request;
  const args = { ...given, contextValue: request };
  const run = async (): Promise<ExecutionResult> =>
    presentResult(await request.withinBudget(() => execute(args)), service.log);
  try {
    checkVariables(args);
    checkCost(args);
    const reads = getOperationAST(args.document, args.operationName)?.operation === 'query';
    return await (reads ? withGraphCache(ctx, await catchUp(ctx), args, run) : run());
  } catch (error) {
    return { errors: [presentError(error, service.log)] };
  }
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
