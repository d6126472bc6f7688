import { catchUp } from '@throughline/core/indexing';
import { type ExecutionArgs, type ExecutionResult, execute, getOperationAST, subscribe } from 'graphql';
import type { ApiRequest } from '../request.ts';
import { checkCost } from './cost.ts';
import { presentError, presentResult } from './errors.ts';

export type Executor = (args: ExecutionArgs) => ExecutionResult | Promise<ExecutionResult>;

/** Runs a valid query or mutation, the same way for the server and the command. */
export async function executeOperation(
  given: ExecutionArgs,
  request: ApiRequest,
  executor: Executor = execute,
): Promise<ExecutionResult> {
  const { log } = request.service;
  const args = { ...given, contextValue: request };
  try {
    checkCost(args);
    if (getOperationAST(args.document, args.operationName)?.operation === 'query') await catchUp(request.ctx);
    const result = await executor(args);
    if (request.overrun) throw request.overrun;
    return presentResult(result, log);
  } catch (error) {
    return { errors: [presentError(error, log)] };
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
