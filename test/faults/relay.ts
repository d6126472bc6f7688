import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { buffer } from 'node:stream/consumers';
import { CLUSTER_URL } from '../kit/cluster.ts';

/**
 * Stands between the product and the test server. `relay.meddle(request, pass)` decides each request's fate: it
 * returns an answer (`await pass()` is the server's), or null to cut the connection.
 */
export async function startRelay(tls = undefined) {
  const relay = { requests: [], meddle: (_request, pass) => pass() };

  async function pass({ method, url, headers, body }) {
    const { host: _host, 'content-length': _length, ...passed } = headers;
    const target = new URL(url, CLUSTER_URL);
    const outgoing = (target.protocol === 'https:' ? https : http).request(target, {
      method,
      headers: { ...passed, 'content-length': Buffer.byteLength(body) },
    });
    const [answer] = await once(outgoing.end(body), 'response');
    return { status: answer.statusCode, body: JSON.parse(String(await buffer(answer))) };
  }

  async function handle(incoming, outgoing) {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: String(await buffer(incoming)), writes: /_bulk|_create/.test(url) };
    relay.requests.push(request);
    const answer = await relay.meddle(request, (changes = {}) => pass({ ...request, ...changes }));
    if (!answer) return incoming.socket.destroy();
    outgoing.writeHead(answer.status, { 'content-type': 'application/json', 'x-elastic-product': 'Elasticsearch' });
    outgoing.end(JSON.stringify(answer.body));
  }

  const listener = (incoming, outgoing) => handle(incoming, outgoing).catch(() => incoming.socket.destroy());
  const server = tls ? https.createServer(tls, listener) : http.createServer(listener);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  relay.url = `${tls ? 'https' : 'http'}://127.0.0.1:${server.address().port}`;
  relay.mend = () => {
    relay.meddle = (_request, passOn) => passOn();
  };
  relay.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return relay;
}
