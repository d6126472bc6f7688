import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { ThroughlineError } from '@throughline/core/errors';

export interface Reach {
  /** The address that the server listens on. */
  host: string;
  allowedHosts: readonly string[];
  allowedOrigins: readonly string[];
  publicUrl: string | null;
}

export function isLoopback(host: string): boolean {
  const name = host.toLowerCase().replace(/^\[|\]$/g, '');
  return name === 'localhost' || name === '::1' || (isIP(name) === 4 && name.startsWith('127.'));
}

function hostName(host: string): string {
  const address = host.includes('://') ? host : `http://${host}`;
  return URL.canParse(address) ? new URL(address).hostname.replace(/^\[|\]$|\.$/g, '') : '';
}

/** Stops DNS rebinding, in which another site's name is pointed at this server. That takes a name, so addresses pass. */
export function hostGuard({ host, allowedHosts, publicUrl }: Reach): (request: IncomingMessage) => void {
  const names = new Set(['localhost', host, ...allowedHosts, ...(publicUrl ? [publicUrl] : [])].map(hostName));
  // Beyond loopback every request needs a token, which such a site doesn't have.
  const anyName = !isLoopback(host) && allowedHosts.length === 0;
  return (request) => {
    const name = hostName(request.headers.host ?? '');
    if (anyName || (name && (names.has(name) || isIP(name)))) return;
    throw new ThroughlineError(
      'FORBIDDEN',
      `This server doesn't answer to the name "${name}". Use localhost, or add the name to COT_ALLOWED_HOSTS.`,
    );
  };
}

/** Refuses what another site's page sends, unless its origin is listed: that one gets the CORS headers. */
export function originGuard(reach: Reach): (request: IncomingMessage, response: ServerResponse) => void {
  const listed = [...reach.allowedOrigins, ...(reach.publicUrl ? [reach.publicUrl] : [])];
  const origins = new Set(listed.map((url) => new URL(url).origin));
  return ({ headers, method }, response) => {
    const { origin, host } = headers;
    response.setHeader('Vary', 'Origin');
    if (origin === undefined) {
      // An image or script tag sends no Origin. Following a link from another site is fine.
      const foreign = headers['sec-fetch-site'] === 'cross-site' || headers['sec-fetch-site'] === 'same-site';
      if (!foreign || (headers['sec-fetch-mode'] === 'navigate' && method === 'GET')) return;
    } else if (origins.has(origin)) {
      allowOrigin(response, origin, method === 'OPTIONS');
      return;
    } else if (origin === `http://${host}` || origin === `https://${host}`) return;
    throw new ThroughlineError(
      'FORBIDDEN',
      `A page from ${origin ?? 'another site'} may not use this server. If it should, add its origin to COT_ALLOWED_ORIGINS.`,
    );
  };
}

function allowOrigin(response: ServerResponse, origin: string, preflight: boolean): void {
  response.setHeader('Access-Control-Allow-Origin', origin);
  if (!preflight) return;
  response.setHeader('Access-Control-Allow-Methods', 'GET, POST');
  response.setHeader('Access-Control-Allow-Headers', 'Authorization, Content-Type, X-Tenant-ID, X-Repository');
  response.setHeader('Access-Control-Max-Age', '600');
}
