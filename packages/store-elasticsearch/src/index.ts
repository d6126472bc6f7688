import type { Backend } from '@throughline/core/ports';

export interface ElasticsearchOptions {
  url: string;
  flavor: 'elasticsearch' | 'opensearch';
  apiKey: string | null;
  username: string | null;
  password: string | null;
  caFile: string | null;
  shards: number;
  replicas: number;
  retryMs: number;
  indexPrefix: string | null;
}

export async function openElasticsearch(options: ElasticsearchOptions): Promise<Backend> {
  throw new Error(`No ${options.flavor} store can be opened yet.`);
}
