import type { IncomingMessage, ServerResponse } from 'node:http';
import { sha256 } from '@throughline/core/records';
import { WITH_TOKEN_CARE } from './graphiql-start.ts';

const FIRST_QUERY = `# Each type and field is described under "Docs", on the left.
# Where the server needs a token, put {"Authorization": "Bearer TOKEN"} under "Headers", below.
{
  traces(first: 5) {
    totalCount
    nodes { taskId agentId decision reasoningText }
  }
}
`;

let page: Promise<{ html: Buffer; policy: string }> | undefined;

/** All of GraphiQL is in this one response, so it works offline. It is 9 MB, and loaded on first use. */
async function render(): Promise<{ html: Buffer; policy: string }> {
  const { renderGraphiQL } = await import('@graphql-yoga/render-graphiql');
  const options = { title: 'Throughline API', endpoint: '/graphql', defaultQuery: FIRST_QUERY };
  // The renderer writes its options as JSON, which can hold no function.
  const html = renderGraphiQL(options).replace(JSON.stringify(options), (json) => `(${WITH_TOKEN_CARE})(${json})`);
  const script = html.slice(html.indexOf('<script>') + '<script>'.length, html.lastIndexOf('</script>'));
  const digest = Buffer.from(sha256(script), 'hex').toString('base64');
  const policy =
    `default-src 'none'; script-src 'sha256-${digest}' blob:; style-src 'unsafe-inline'; img-src data:; ` +
    "font-src data:; worker-src blob:; connect-src 'self'; base-uri 'none'; frame-ancestors 'none'";
  return { html: Buffer.from(html), policy };
}

export function wantsGraphiql({ method, headers }: IncomingMessage): boolean {
  return method === 'GET' && (headers.accept?.includes('text/html') ?? false);
}

export async function sendGraphiql(response: ServerResponse): Promise<void> {
  page ??= render();
  const { html, policy } = await page;
  response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Content-Security-Policy': policy }).end(html);
}
