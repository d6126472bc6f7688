import { ThroughlineError } from '@throughline/core/errors';
import type { Backend } from '@throughline/core/ports';
import type { ElasticsearchOptions } from '@throughline/store-elasticsearch';
import type { Settings } from '../settings/index.ts';
import type { Place } from './place.ts';

export function usesElasticsearch(settings: Settings): boolean {
  return settings.store ? settings.store === 'elasticsearch' : settings.elasticsearchUrl !== null;
}

export function elasticsearchOptions(settings: Settings): ElasticsearchOptions {
  return {
    url: settings.elasticsearchUrl ?? 'http://localhost:9200',
    flavor: settings.elasticsearchFlavor,
    apiKey: settings.elasticsearchApiKey,
    username: settings.elasticsearchUsername,
    password: settings.elasticsearchPassword,
    caFile: settings.elasticsearchCaFile,
    shards: settings.elasticsearchShards,
    replicas: settings.elasticsearchReplicas,
    retryMs: settings.elasticsearchRetryMs,
    indexPrefix: settings.indexPrefix,
  };
}

/** Loads only the store that is chosen: the Elasticsearch client alone takes longer to load than most commands run. */
export async function openBackend(
  { root, dataDir, settings }: Place,
  warn?: (message: string) => void,
): Promise<Backend> {
  if (usesElasticsearch(settings)) {
    const { openElasticsearch } = await import('@throughline/store-elasticsearch');
    return openElasticsearch(elasticsearchOptions(settings));
  }
  if (!dataDir) {
    throw new ThroughlineError(
      'NO_CHECKOUT',
      `${root} is not inside a git repository. Run this in one, or set COT_DATA_DIR to a folder for the store.`,
    );
  }
  const { openSqlite } = await import('@throughline/store-sqlite');
  return openSqlite({ folder: dataDir, warn });
}
