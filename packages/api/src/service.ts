import type { Caller } from '@throughline/core/access';
import type { Backend, Context } from '@throughline/core/ports';

type Fields = Record<string, unknown>;

/** Fields hold ids, counts and times: never recorded words, variables or tokens. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (message: string, fields?: Fields) => void>;

/** A request that may take long, as plain data. */
export interface SlowWork {
  caller: Caller;
  repository: string;
  asked:
    | { query: string; variables: Fields | null | undefined; operationName: string | null | undefined }
    | { operationId: string; values: Fields; body: Uint8Array | undefined };
}

export interface SlowAnswer {
  status: number;
  /** The whole body, so that the serving thread need not build it. */
  json: string;
  /** The errors of a GraphQL operation that didn't run. They decide its status instead. */
  refusals?: { message: string; extensions: Fields }[] | undefined;
}

/** What the API is handed: an open store, and the scope of a caller who names none. */
export interface Service {
  backend: Backend;
  context: Context;
  contextFor(tenant: string, repository: string): Context;
  version: string;
  log: Log;
  /** Wraps each request's context last of all, so that no snapshot of the store goes round it. */
  shownAs?(ctx: Context): Context;
  /** Has `doSlowWork` called on another thread. Without it, all is done on this one. */
  handOver?(work: SlowWork): Promise<SlowAnswer>;
}
