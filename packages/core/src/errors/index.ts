/** Stable codes. GraphQL, REST and MCP pass them on, so programs can branch on them. */
export type ErrorCode =
  | 'BAD_INPUT'
  | 'NOT_FOUND'
  | 'CONFLICT'
  | 'LIMIT_EXCEEDED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'NO_CHECKOUT'
  | 'STORE_UNAVAILABLE'
  | 'STORE_DAMAGED'
  | 'FORMAT_TOO_NEW'
  | 'SUBSCRIBER_TOO_SLOW';

/** A deliberate refusal. Its message names the cause and the cure, and is safe to show to the caller. */
export class ThroughlineError extends Error {
  override readonly name = 'ThroughlineError';
  readonly code: ErrorCode;
  readonly details: Record<string, string | number> | undefined;

  constructor(
    code: ErrorCode,
    message: string,
    options?: ErrorOptions & { details?: Record<string, string | number> },
  ) {
    super(message, options);
    this.code = code;
    this.details = options?.details;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
