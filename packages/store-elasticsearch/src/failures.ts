import { errors, type estypes } from '@elastic/elasticsearch';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { layoutTooNew } from '@throughline/core/ports';

const BUSY = [408, 429, 502, 503, 504];
const ABOUT_CONTENT = /^\w*(pars|illegal_argument|query_shard|too_many_\w*clauses|too_complex|constraints)/;
const UNTRUSTED = /certificate|self.signed|altnames/i;

/** A failure that the cluster reported inside an answer of 200. */
export class PartFailure extends Error {
  readonly status: number;

  constructor(status: number, cause: estypes.ErrorCause | string | undefined) {
    super(describe(cause));
    this.status = status;
  }
}

/** The type alone where a document was refused: the reason would quote its text, and errors end up in logs. */
function describe(cause: estypes.ErrorCause | string | undefined): string {
  if (typeof cause !== 'object') return cause?.slice(0, 300) ?? 'no reason given';
  const { type, reason } = cause.root_cause?.[0] ?? cause;
  return ABOUT_CONTENT.test(type) ? type : `${type}: ${reason?.slice(0, 300)}`;
}

export function statusOf(error: unknown): number | undefined {
  if (error instanceof PartFailure) return error.status;
  return error instanceof errors.ResponseError ? error.statusCode : undefined;
}

function isUnreachable(error: unknown): boolean {
  return [errors.ConnectionError, errors.TimeoutError, errors.NoLivingConnectionsError].some(
    (type) => error instanceof type,
  );
}

export function mayPass(error: unknown): boolean {
  if (isUnreachable(error)) return !UNTRUSTED.test(messageOf(error));
  return BUSY.includes(statusOf(error) ?? 0);
}

/** Branches on the status, since the two servers name their errors differently. Our own errors pass through. */
export function explained(error: unknown, url: string): unknown {
  if (!(error instanceof errors.ElasticsearchClientError || error instanceof PartFailure)) return error;
  const cluster = `The cluster at ${new URL(url).origin}`;
  const status = statusOf(error);
  const detail = error instanceof errors.ResponseError ? describe(error.body?.error) : error.message || error.name;
  const unavailable = (message: string): ThroughlineError => new ThroughlineError('STORE_UNAVAILABLE', message);

  if (error instanceof errors.ProductNotSupportedError || status === 406)
    return unavailable(
      `${cluster} is not Elasticsearch 8 or 9. For OpenSearch, set COT_ELASTICSEARCH_FLAVOR=opensearch.`,
    );
  if (isUnreachable(error)) {
    return UNTRUSTED.test(detail)
      ? unavailable(`${cluster} has a certificate that isn't trusted (${detail}). Set COT_ELASTICSEARCH_CA_FILE.`)
      : unavailable(`${cluster} can't be reached (${detail}). Check that it is running, and COT_ELASTICSEARCH_URL.`);
  }
  if (status === 401) {
    return unavailable(
      `${cluster} refused the credentials. Check COT_ELASTICSEARCH_API_KEY, or COT_ELASTICSEARCH_USERNAME and COT_ELASTICSEARCH_PASSWORD.`,
    );
  }
  if (status === 403)
    return unavailable(
      `${cluster} forbade a request (${detail}). Grant the privileges in docs/reference/elasticsearch.md.`,
    );
  if (status === 404 && detail.includes('index_not_found'))
    return new ThroughlineError(
      'STORE_DAMAGED',
      `${cluster} has lost an index (${detail}). Restore it from a snapshot.`,
    );
  if (status === 400 && /strict.*\[stage_\d+\]/.test(detail))
    return layoutTooNew(`The store at ${new URL(url).origin}`);
  if (status === 413 || (status === 400 && ABOUT_CONTENT.test(detail))) {
    return new ThroughlineError(
      'LIMIT_EXCEEDED',
      `${cluster} refused a record or query (${status}, ${detail}). Make it smaller or simpler.`,
    );
  }
  return unavailable(`${cluster} could not answer in full (${status}, ${detail}). Check its health, and try again.`);
}
