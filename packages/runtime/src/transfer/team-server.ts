import { setTimeout as sleep } from 'node:timers/promises';
import { type ErrorCode, messageOf, ThroughlineError } from '@throughline/core/errors';
import { FORMAT_VERSION } from '@throughline/core/ledger';
import { isJsonObject } from '@throughline/core/records';
import { type Portable, type PushAnswer, type PushBody, serialised } from '@throughline/core/transfer';

const TIMEOUT_MS = 120_000;
const RETRY_AFTER_MS = [500, 2_000];
const CODES: Record<number, ErrorCode> = { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN', 413: 'LIMIT_EXCEEDED' };

export interface TeamServer {
  url: string;
  token: string | null;
  tenant: string | null;
  repository: string;
  /** See `PushBody`. */
  sender: string;
}

/** Sends one batch. Sending it twice is harmless, so a failure that may pass is tried again. */
export async function sendBatch(server: TeamServer, records: Portable[], documentsAsOf?: string): Promise<PushAnswer> {
  const body: PushBody = {
    format: FORMAT_VERSION,
    sender: server.sender,
    records: records.map(serialised),
    ...(documentsAsOf && { documents_as_of: documentsAsOf }),
  };
  for (let attempt = 0; ; attempt++) {
    try {
      return await post(server, JSON.stringify(body));
    } catch (error) {
      const wait = RETRY_AFTER_MS[attempt];
      if (wait === undefined || !(error instanceof ThroughlineError && error.code === 'STORE_UNAVAILABLE')) throw error;
      await sleep(wait);
    }
  }
}

async function post({ url, token, tenant, repository }: TeamServer, body: string): Promise<PushAnswer> {
  if (token !== null && !/^[!-~]+$/.test(token))
    throw new ThroughlineError(
      'BAD_INPUT',
      'COT_TOKEN holds a space or another character that no token has. Copy it again.',
    );
  const headers = {
    'Content-Type': 'application/json',
    'X-Repository': encodeURIComponent(repository),
    ...(tenant && { 'X-Tenant-ID': tenant }),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const again = 'Run the command again later: it goes on where it stopped.';
  // Following a redirect would send the records to a place that the user didn't choose.
  const response = await fetch(`${url}/api/records`, {
    method: 'POST',
    headers,
    body,
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((cause: Error) => {
    throw new ThroughlineError(
      'STORE_UNAVAILABLE',
      `Can't reach ${url} (${messageOf(cause.cause ?? cause)}). ${again}`,
      { cause },
    );
  });
  const answer: unknown = await response.json().catch(() => null);
  if (response.ok && isJsonObject(answer) && typeof answer.ledger_id === 'string')
    return answer as unknown as PushAnswer;

  const { status } = response;
  const detail = isJsonObject(answer) && typeof answer.detail === 'string' ? answer.detail : null;
  if (status === 429 || status >= 500)
    throw new ThroughlineError('STORE_UNAVAILABLE', `${url} answered ${status}. ${detail ?? ''} ${again}`);
  const cure = status === 401 ? ' Here, put the token in COT_TOKEN.' : '';
  throw new ThroughlineError(
    CODES[status] ?? 'BAD_INPUT',
    detail
      ? `${url} refused the records: ${detail}${cure}`
      : `${url} answered ${status}, and not as a Throughline server does. Check the address.`,
  );
}
