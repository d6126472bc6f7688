import { catchUp } from '@throughline/core/indexing';
import { type ExecutionArgs, type ExecutionResult, execute, getOperationAST, subscribe } from 'graphql';
import type { ApiRequest } from '../request.ts';
import { checkCost } from './cost.ts';
import { presentError, presentResult } from './errors.ts';
import { withGraphCache } from './graph-cache.ts';

/** Runs a valid query or mutation, the same way for the server and the command. */
export async function executeOperation(given: ExecutionArgs, request: ApiRequest): Promise<ExecutionResult> {
  const { ctx, service } = request;
  const args = { ...given, contextValue: request };
  const run = async (): Promise<ExecutionResult> => {
    const result = await execute(args);
    if (request.overrun) throw request.overrun;
    return presentResult(result, service.log);
  };
  try {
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
    checkCost(args);
    const events = await subscribe(args);
    return Symbol.asyncIterator in events ? presentEvents(events, request) : presentResult(events, log);
  } catch (error) {
    return { errors: [presentError(error, log)] };
  }
}

async function* presentEvents(
  events: AsyncIterable<ExecutionResult>,
  request: ApiRequest,
): AsyncGenerator<ExecutionResult> {
  try {
    for await (const result of events) {
      if (request.overrun) throw request.overrun;
      yield presentResult(result, request.service.log);
    }
  } catch (error) {
    yield { errors: [presentError(error, request.service.log)] };
  }
}
