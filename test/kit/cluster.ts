import { randomUUID } from 'node:crypto';
import { loadSettings } from '@throughline/runtime/settings';
import { createClient, INDICES } from '@throughline/store-elasticsearch';

export const CLUSTER_URL = process.env.COT_TEST_ELASTICSEARCH_URL;
export const CLUSTER_NEED = 'a search server: export COT_TEST_ELASTICSEARCH_URL=$(.ci/opensearch start)';

/** Indices under a new prefix on the test server. Pass `settings` to a sandbox, and `dispose` of them afterwards. */
export function createIndices(url = CLUSTER_URL) {
  const prefix = `test-${randomUUID().slice(0, 8)}`;
  const settings = { COT_ELASTICSEARCH_URL: url, COT_INDEX_PREFIX: prefix, COT_ELASTICSEARCH_FLAVOR: 'opensearch' };
  for (const name of ['FLAVOR', 'API_KEY', 'USERNAME', 'PASSWORD', 'CA_FILE']) {
    const value = process.env[`COT_TEST_ELASTICSEARCH_${name}`];
    if (value) settings[`COT_ELASTICSEARCH_${name}`] = value;
  }
  const loaded = loadSettings(import.meta.dirname, settings);
  const options = {
    url,
    flavor: loaded.elasticsearchFlavor,
    apiKey: loaded.elasticsearchApiKey,
    username: loaded.elasticsearchUsername,
    password: loaded.elasticsearchPassword,
    caFile: loaded.elasticsearchCaFile,
    shards: 1,
    replicas: 0,
    retryMs: loaded.elasticsearchRetryMs,
    indexPrefix: prefix,
  };
  const client = createClient(options);
  const name = (index) => `${prefix}_${index}`;
  return {
    settings,
    options,
    client,
    name,
    async dispose() {
      await client.indices.delete({ index: INDICES.map(name), ignore_unavailable: true });
      await client.close();
    },
  };
}
