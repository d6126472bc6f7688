import type { Backend, Context } from '@throughline/core/ports';

type Fields = Record<string, unknown>;

/** Fields hold ids, counts and times: never recorded words, variables or tokens. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (message: string, fields?: Fields) => void>;

/** What the API is handed: an open store, and the scope of a caller who names none. */
export interface Service {
  backend: Backend;
  context: Context;
  contextFor(tenant: string, repository: string): Context;
  version: string;
  log: Log;
}
