import { readFileSync } from 'node:fs';
import { Client, type ClientOptions, Transport } from '@elastic/elasticsearch';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { decodeText } from '@throughline/core/text';
import type { ElasticsearchOptions } from './options.ts';

/** OpenSearch lacks Elasticsearch's product header, and refuses its media types. */
class OpenSearchTransport extends Transport {
  constructor(options: ConstructorParameters<typeof Transport>[0]) {
    const { productCheck: _check, vendoredHeaders: _headers, ...plain } = options;
    super(plain);
  }
}

export function createClient(options: ElasticsearchOptions, requestTimeout = 30_000): Client {
  const auth = authOf(options);
  return new Client({
    node: options.url,
    // Retries are ours, so that they are bounded by time and cover the items of a batch.
    maxRetries: 0,
    requestTimeout,
    ...(options.flavor === 'opensearch' && { Transport: OpenSearchTransport }),
    ...(auth && { auth }),
    ...(options.caFile && { tls: { ca: readCertificates(options.caFile) } }),
  });
}

function authOf({ apiKey, username, password }: ElasticsearchOptions): ClientOptions['auth'] {
  if (apiKey) return { apiKey };
  if (username !== null && password !== null) return { username, password };
  if (username === null && password === null) return undefined;
  throw new ThroughlineError(
    'BAD_INPUT',
    'COT_ELASTICSEARCH_USERNAME and COT_ELASTICSEARCH_PASSWORD go together. Set both, or neither.',
  );
}

function readCertificates(file: string): string {
  let problem = 'it holds no PEM certificate';
  try {
    const text = decodeText(readFileSync(file));
    if (text.includes('-----BEGIN ')) return text;
  } catch (error) {
    problem = messageOf(error);
  }
  throw new ThroughlineError(
    'BAD_INPUT',
    `COT_ELASTICSEARCH_CA_FILE names ${file}, which can't be used: ${problem}. Name the PEM file of the cluster's authority.`,
  );
}
