import type { IncomingMessage, ServerResponse } from 'node:http';
import { ThroughlineError } from '@throughline/core/errors';
import { decodeText } from '@throughline/core/text';
import { HttpRefusal } from '../failure.ts';

export const MAX_BODY_BYTES = 16 * 2 ** 20;

export function sendJson(response: ServerResponse, status: number, value: unknown): void {
  sendJsonText(response, status, JSON.stringify(value));
}

export function sendJsonText(response: ServerResponse, status: number, json: string): void {
  const body = Buffer.from(json);
  response.writeHead(status, { 'Content-Type': 'application/json; charset=utf-8', 'Content-Length': body.length });
  response.end(body);
}

/** Only JSON is taken: a page can post a form or plain text to any site without asking, but not JSON. */
export async function readJsonBytes(request: IncomingMessage): Promise<Uint8Array> {
  if (!/^application\/(graphql\+)?json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new HttpRefusal(415, 'BAD_INPUT', 'Send the body as JSON, with "Content-Type: application/json".');
  }
  return readBytes(request);
}

export function parseJson(bytes: Uint8Array): unknown {
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch {
    throw new ThroughlineError(
      'BAD_INPUT',
      `The body is ${text.trim() ? 'not valid JSON' : 'empty'}. Send a JSON object.`,
    );
  }
}

function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const refuse = (): void => {
      // The rest is read and dropped, or a client that is still sending would never see the answer.
      request.off('data', take).resume();
      chunks.length = 0;
      reject(new HttpRefusal(413, 'LIMIT_EXCEEDED', `A body can have at most ${MAX_BODY_BYTES >> 20} MiB. Split it.`));
    };
    const take = (chunk: Buffer): void => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BODY_BYTES) refuse();
    };
    request.on('data', take).once('end', () => resolve(Buffer.concat(chunks)));
    request.once('error', () => reject(new ThroughlineError('BAD_INPUT', 'The body was cut off. Send it again.')));
    if (Number(request.headers['content-length']) > MAX_BODY_BYTES) refuse();
  });
}
