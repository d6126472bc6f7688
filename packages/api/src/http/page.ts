import { existsSync } from 'node:fs';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import sirv from 'sirv';

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "connect-src 'self'",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join('; ');

/** Serves the built page's files, and its index.html for the page's own URLs. */
export function pageHandler(folder: string | null): (request: IncomingMessage, response: ServerResponse) => void {
  if (!folder || !existsSync(join(folder, 'index.html'))) {
    return () => {
      throw new ThroughlineError('NOT_FOUND', 'The page is not built. Run `npm run build`, or use /graphql or /api.');
    };
  }
  const serveFile = sirv(folder, {
    // Looks at the disk for each request, so rebuilding the page doesn't break a running server.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      response.setHeader('Content-Security-Policy', POLICY);
      response.setHeader('Cache-Control', path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) =>
    serveFile(request, response, () => {
      // Only a browser that is opening a URL gets the page. A program with a wrong path should hear so.
      if (!request.headers.accept?.includes('text/html')) {
        throw new ThroughlineError('NOT_FOUND', 'There is nothing at this path. The API is at /graphql and /api.');
      }
      // The page names its files relative to itself, so it can't load them from inside a folder.
      const [, path = '', search = ''] = /^\/?([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
      const up = '../'.repeat(path.split('/').length - 1);
      if (up) return void response.writeHead(302, { Location: up + search }).end();
      request.url = '/';
      serveFile(request, response);
    });
}
