import { DEFAULT_RULES, SHARE_LEVELS } from '@throughline/core/ports';
import {
  integer,
  issueUrl,
  list,
  oneOf,
  type Parser,
  pattern,
  slug,
  text,
  toggle,
  typesByGlob,
  url,
} from './parsers.ts';

export interface Setting<T> {
  variable: string;
  parse: Parser<T>;
  fallback: T;
  /** Whether `throughline.json` may set it. A committed file can't choose where records go, or how much of them. */
  committable: boolean;
}

function personal<T, F extends T | null>(variable: string, parse: Parser<T>, fallback: F): Setting<T | F> {
  return { variable, parse, fallback, committable: false };
}

function shared<T, F extends T | null>(variable: string, parse: Parser<T>, fallback: F): Setting<T | F> {
  return { variable, parse, fallback, committable: true };
}

const http = url('http', 'https');

export const SETTINGS = {
  /** Null means: capture where this user has run `init`. */
  enabled: personal('COT_ENABLED', toggle, null),
  lineageEnabled: shared('LINEAGE_ENABLED', toggle, true),
  hookTimeoutMs: personal('COT_HOOK_TIMEOUT_MS', integer(1, 600_000), 500),
  fallbackDir: personal('COT_FALLBACK_DIR', text, null),
  backgroundDrain: personal('COT_BACKGROUND_DRAIN', toggle, true),
  taskId: personal('COT_TASK_ID', text, null),
  epicId: personal('COT_EPIC_ID', text, null),

  maxReasoningLength: shared('COT_MAX_REASONING_LENGTH', integer(1, 10_000_000), DEFAULT_RULES.maxReasoningLength),
  idPattern: shared('COT_ID_PATTERN', pattern, null),
  issueUrl: shared('COT_ISSUE_URL', issueUrl, null),
  artifactTypes: shared('COT_ARTIFACT_TYPES', typesByGlob, {}),
  redactPatterns: shared('COT_REDACT_PATTERNS', list(pattern), []),
  ignore: shared('COT_IGNORE', list(text), []),
  scopeAllow: shared('COT_SCOPE_ALLOW', list(text), null),
  scopeWarn: personal('COT_SCOPE_WARN', toggle, false),

  repository: shared('COT_REPOSITORY', text, null),
  tenant: personal('COT_TENANT', slug, null),
  dataDir: personal('COT_DATA_DIR', text, null),
  store: personal('COT_STORE', oneOf('sqlite', 'elasticsearch'), null),
  /** Null means: 90 days on Elasticsearch, for ever on SQLite. */
  retentionDays: personal('COT_RETENTION_DAYS', integer(1, 36_500), null),
  archiveDir: personal('COT_ARCHIVE_DIR', text, null),
  indexPrefix: personal('COT_INDEX_PREFIX', slug, null),
  elasticsearchUrl: personal('COT_ELASTICSEARCH_URL', http, null),
  elasticsearchFlavor: personal('COT_ELASTICSEARCH_FLAVOR', oneOf('elasticsearch', 'opensearch'), 'elasticsearch'),
  elasticsearchApiKey: personal('COT_ELASTICSEARCH_API_KEY', text, null),
  elasticsearchUsername: personal('COT_ELASTICSEARCH_USERNAME', text, null),
  elasticsearchPassword: personal('COT_ELASTICSEARCH_PASSWORD', String, null),
  elasticsearchCaFile: personal('COT_ELASTICSEARCH_CA_FILE', text, null),
  elasticsearchShards: personal('COT_ELASTICSEARCH_SHARDS', integer(1, 1024), 1),
  elasticsearchReplicas: personal('COT_ELASTICSEARCH_REPLICAS', integer(0, 64), 0),
  elasticsearchRetryMs: personal('COT_ELASTICSEARCH_RETRY_MS', integer(0, 3_600_000), 15_000),

  port: personal('COT_PORT', integer(0, 65_535), 4280),
  host: personal('COT_HOST', text, '127.0.0.1'),
  allowedOrigins: personal('COT_ALLOWED_ORIGINS', list(http), []),
  allowedHosts: personal('COT_ALLOWED_HOSTS', list(text), []),
  publicUrl: personal('COT_PUBLIC_URL', http, null),
  logLevel: personal('COT_LOG_LEVEL', oneOf('debug', 'info', 'warn', 'error', 'silent'), 'info'),

  shareLevel: personal('COT_SHARE_LEVEL', oneOf(...SHARE_LEVELS), 'reasoning'),
  requireSignedShares: personal('COT_REQUIRE_SIGNED_SHARES', toggle, false),
  serverUrl: personal('COT_SERVER_URL', http, null),
  token: personal('COT_TOKEN', text, null),

  redisUrl: personal('COT_REDIS_URL', url('redis', 'rediss'), null),
  redisStream: personal('COT_REDIS_STREAM', text, 'throughline:events'),
  guardrailsAudit: personal('COT_GUARDRAILS_AUDIT', toggle, false),
  metrics: personal('COT_METRICS', toggle, false),
};

export type SettingName = keyof typeof SETTINGS;
export type Settings = { [N in SettingName]: ReturnType<(typeof SETTINGS)[N]['parse']> };
