import type { IncomingMessage } from 'node:http';
import { unescape as unescapeText } from 'node:querystring';
import { callerOf, findGrant, type Grant, listGrants } from '@throughline/core/access';
import { MAX_ID_LENGTH } from '@throughline/core/append';
import { ThroughlineError } from '@throughline/core/errors';

import type { Admission } from '../request.ts';
import type { Service } from '../service.ts';

/** How long a cluster's answer about a token stands, so that requests don't each pay a round trip for it. */
const REMEMBER_MS = 1_000;

export type Admit = (request: IncomingMessage) => Promise<Admission>;

/** Decides whose request it is. Once a token has been seen to exist, one is needed for as long as the server runs. */
export async function openGate(service: Service, beyondLoopback: boolean): Promise<Admit> {
  const { state, kind } = service.backend;
  const anyTokens = async (): Promise<boolean> => (await listGrants(state)).length > 0;
  let locked = beyondLoopback;
  // During an outage the server still starts, and admits nobody until it can ask.
  if ((await service.backend.health()).ok) locked = await anyTokens();
  if (beyondLoopback && !locked) {
    throw new ThroughlineError(
      'FORBIDDEN',
      'Serving beyond this machine needs tokens, and there are none. Run `throughline token create` first.',
    );
  }

  async function check(token: string | null): Promise<Grant | null> {
    locked ||= await anyTokens();
    if (!locked) return null;
    const grant = token === null ? null : await findGrant(state, token);
    if (grant) return grant;
    const cause = token === null ? 'This server needs a token' : 'This token is unknown or revoked';
    throw new ThroughlineError('UNAUTHENTICATED', `${cause}. Send a valid one as "Authorization: Bearer TOKEN".`);
  }

  const recent = new Map<string | null, Grant | null>();
  async function grantFor(token: string | null): Promise<Grant | null> {
    const remembered = recent.get(token);
    if (remembered !== undefined) return remembered;
    const grant = await check(token);
    if (kind !== 'sqlite') {
      recent.set(token, grant);
      setTimeout(() => recent.delete(token), REMEMBER_MS).unref();
    }
    return grant;
  }

  return async (request) => {
    const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1] ?? null;
    const caller = callerOf(await grantFor(token), header(request, 'x-tenant-id'), service.context.tenant);
    return { caller, ctx: service.contextFor(caller.tenant, repositoryOf(request) ?? service.context.repository) };
  };
}

function header(request: IncomingMessage, name: string): string | null {
  return String(request.headers[name] ?? '').trim() || null;
}

/** A header holds bytes, so a name in another script comes as UTF-8 or percent-encoded. */
function repositoryOf(request: IncomingMessage): string | null {
  const given = header(request, 'x-repository');
  if (given === null) return null;
  const utf8 = Buffer.from(given, 'latin1').toString();
  const name = unescapeText(utf8.includes('\uFFFD') ? given : utf8);
  if (name.length <= MAX_ID_LENGTH && !/\p{Cc}/u.test(name)) return name;
  throw new ThroughlineError(
    'BAD_INPUT',
    `X-Repository must be a name of at most ${MAX_ID_LENGTH} printable characters.`,
  );
}
