export interface ElasticsearchOptions {
  url: string;
  flavor: 'elasticsearch' | 'opensearch';
  apiKey: string | null;
  username: string | null;
  password: string | null;
  caFile: string | null;
  shards: number;
  replicas: number;
  /** How long one request is tried again while the cluster is away or busy. */
  retryMs: number;
  indexPrefix: string | null;
}
