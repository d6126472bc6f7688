import type { ServerResponse } from 'node:http';
import { messageOf } from '@throughline/core/errors';
import type { Health } from '@throughline/core/ports';
import type { Service } from '../service.ts';
import { sendJson } from './json.ts';

const PATIENCE_MS = 3_000;

/** Asks the store each time. Anyone may call it, so the cause, which can name a host or a folder, goes to the log. */
export function healthHandler({ backend, version, log }: Service): (response: ServerResponse) => Promise<void> {
  let wasOk = true;
  return async (response) => {
    const { ok, detail } = await new Promise<Health>((resolve) => {
      const timer = setTimeout(resolve, PATIENCE_MS, { ok: false, detail: `no answer in ${PATIENCE_MS} ms` });
      backend
        .health()
        .then(resolve, (error: unknown) => resolve({ ok: false, detail: messageOf(error) }))
        .finally(() => clearTimeout(timer));
    });
    if (ok !== wasOk) log[ok ? 'info' : 'error'](ok ? 'store is healthy again' : 'store is unhealthy', { detail });
    wasOk = ok;
    sendJson(response, ok ? 200 : 503, { status: ok ? 'ok' : 'unavailable', store: backend.kind, version });
  };
}
