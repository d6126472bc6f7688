import { randomUUID } from 'node:crypto';
import { type ErrorCode, ThroughlineError } from '@throughline/core/errors';
import type { Log } from './service.ts';

/** What a caller is told of an error. */
export interface Failure {
  code: ErrorCode | 'INTERNAL';
  message: string;
  status: number;
  details?: Record<string, string | number> | undefined;
}

const STATUS: Record<ErrorCode, number> = {
  BAD_INPUT: 400,
  LIMIT_EXCEEDED: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  NO_CHECKOUT: 409,
  SUBSCRIBER_TOO_SLOW: 429,
  STORE_DAMAGED: 500,
  FORMAT_TOO_NEW: 500,
  STORE_UNAVAILABLE: 503,
};

/** A refusal for which HTTP has a more exact status than its code gives. */
export class HttpRefusal extends ThroughlineError {
  readonly status: number;

  constructor(status: number, code: ErrorCode, message: string) {
    super(code, message);
    this.status = status;
  }
}

/** A deliberate error is passed on. Any other is logged and masked, since its message could hold anything. */
export function failureOf(error: unknown, log: Log): Failure {
  if (error instanceof ThroughlineError) {
    const status = error instanceof HttpRefusal ? error.status : STATUS[error.code];
    if (status >= 500) log.warn(error.message, { code: error.code });
    return { code: error.code, message: error.message, status, details: error.details };
  }
  const incident = randomUUID();
  log.error('unexpected error', { incident, error });
  const message = `Something went wrong in Throughline. Its log has the cause, under incident ${incident}.`;
  return { code: 'INTERNAL', message, status: 500, details: { incident } };
}
