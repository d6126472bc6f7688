import { type ExecutionResult, type FormattedExecutionResult, GraphQLError } from 'graphql';
import { failureOf } from '../failure.ts';
import type { Log } from '../service.ts';

const MAX_ERRORS = 100;

/** An error as the caller sees it: with a stable code, and without what an unexpected one says. */
export function presentError(error: unknown, log: Log): GraphQLError {
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;
  const located = error instanceof GraphQLError ? error : null;
  const place = { nodes: located?.nodes, path: located?.path, source: located?.source, positions: located?.positions };
  // GraphQL's own errors are about the request, unless they arose at a field's value.
  if (located && cause instanceof GraphQLError && (!located.path || cause.nodes)) {
    const extensions = { code: 'BAD_INPUT', ...(located.path ? {} : requestStatus(400)), ...located.extensions };
    return new GraphQLError(located.message, { ...place, extensions });
  }
  const { code, message, status, details } = failureOf(cause, log);
  const extensions = { code, ...details, ...(located?.path ? {} : requestStatus(status)) };
  return new GraphQLError(message, { ...place, extensions });
}

/** `spec` lets Yoga answer 200 to a client that asks for plain JSON, as GraphQL over HTTP wants of a bad request. */
function requestStatus(status: number): { http: { status: number; spec: boolean } } {
  return { http: { status, spec: status === 400 } };
}

export function presentResult(result: ExecutionResult, log: Log): ExecutionResult {
  if (!result.errors) return result;
  return { ...result, errors: result.errors.slice(0, MAX_ERRORS).map((error) => presentError(error, log)) };
}

/** A result as it is sent, without what only tells Yoga its status. */
export function formatted(result: ExecutionResult): FormattedExecutionResult {
  if (!result.errors) return result as FormattedExecutionResult;
  const errors = result.errors.map((error) => {
    const { http: _, ...extensions } = error.extensions;
    return { ...error.toJSON(), extensions };
  });
  return { ...result, errors };
}
