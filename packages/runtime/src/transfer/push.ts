import { randomBytes } from 'node:crypto';
import { ThroughlineError } from '@throughline/core/errors';
import type { ShareLevel } from '@throughline/core/ports';
import { sha256 } from '@throughline/core/records';
import {
  admitted,
  isFiltered,
  isScanned,
  type KindCounts,
  leaving,
  MAX_PUSH_RECORDS,
  ownEntries,
  type Portable,
  passesFilter,
  type RecordFilter,
  tally,
  writtenBy,
} from '@throughline/core/transfer';
import type { Project } from '../project/index.ts';
import { committedDocuments } from './committed-documents.ts';
import { noteCopy } from './copies.ts';
import { sendBatch, type TeamServer } from './team-server.ts';

/** In UTF-16 units, each of which takes at most 3 bytes of the server's 16 MiB. */
const BATCH_LENGTH = 2 * 2 ** 20;

export interface PushOptions extends RecordFilter {
  url: string;
  level: ShareLevel;
  dryRun: boolean;
}

export interface PushSummary {
  server: string;
  level: ShareLevel;
  dryRun: boolean;
  records: KindCounts;
  /** Records that the server didn't have, or had less of. */
  stored: number;
  /** Records that contradict what the server has from someone else. It keeps them, and doesn't serve them. */
  disputed: number;
  /** Records that no server would take. They are passed over, or they would hold up all that follow for ever. */
  skipped: { id: string; reason: string }[];
}

/** How far one kind of push to one server has come. */
interface Progress {
  /** This store's and the server's. If either is another, the push starts again. */
  ledgers: [own: string, server: string];
  seq: number;
  documents: string | null;
}

/** Sends what the server hasn't had yet, and notes each batch, so an interrupted push goes on where it stopped. */
export async function push(project: Project, { url, level, dryRun, ...filter }: PushOptions): Promise<PushSummary> {
  const { context: ctx, settings } = project;
  if (new URL(url).username)
    throw new ThroughlineError('BAD_INPUT', "The server's address can't hold credentials. Put the token in COT_TOKEN.");
  const { token, tenant } = settings;
  const server: TeamServer = {
    url,
    token,
    tenant,
    repository: ctx.repository,
    sender: await senderSecret(project, url),
  };
  const key = `push/${sha256(JSON.stringify([url, ctx.tenant, ctx.repository, level, filter.taskIds?.toSorted(), filter.sessionIds?.toSorted()]))}`;
  const [head, saved] = await Promise.all([ctx.store.head(), ctx.state.get<Progress>(key)]);
  const theirs = dryRun ? (saved?.ledgers[1] ?? '') : (await sendBatch(server, [])).ledger_id;
  const goesOn = saved?.ledgers[0] === head.ledger_id && saved.ledgers[1] === theirs;
  const progress: Progress = goesOn ? saved : { ledgers: [head.ledger_id, theirs], seq: 0, documents: null };
  const summary: PushSummary = { server: url, level, dryRun, records: {}, stored: 0, disputed: 0, skipped: [] };
  const leave = leaving(ctx, level);

  async function send(given: Portable[], reached: Partial<Progress>, documentsAsOf?: string): Promise<void> {
    const records: Portable[] = [];
    for (const record of given) {
      const shared = await leave(record);
      const verdict = shared && admitted(shared.kind, shared.body);
      if (typeof verdict === 'string') summary.skipped.push({ id: record.body.id, reason: verdict });
      else if (verdict) records.push(verdict);
    }
    tally(summary.records, records);
    if (dryRun) return;
    if (records.length > 0) await noteCopy(ctx, { kind: 'push', where: url });
    for (const batch of batches(records)) {
      const { created, updated, disputed = 0, ledger_id } = await sendBatch(server, batch, documentsAsOf);
      summary.stored += created + updated;
      summary.disputed += disputed;
      progress.ledgers[1] = ledger_id;
    }
    await ctx.state.set(key, Object.assign(progress, reached));
  }

  await ctx.store.settle();
  let waiting: Portable[] = [];
  for await (const entry of ownEntries(ctx, progress.seq, head.seq)) {
    for (const record of await writtenBy(ctx, entry)) {
      const goes = record.kind !== 'removal' && !isScanned(record) && passesFilter(record, filter);
      if (goes) waiting.push(record);
    }
    if (waiting.length < MAX_PUSH_RECORDS / 2) continue;
    await send(waiting, { seq: entry.seq });
    waiting = [];
  }
  await send(waiting, { seq: head.seq });

  const documents = isFiltered(filter) ? null : await committedDocuments(project);
  if (documents && documents.digest !== progress.documents)
    await send(documents.records, { documents: documents.digest }, documents.asOf);
  return summary;
}

/** Each server gets another, so that none can pass for this store at the next. */
function senderSecret({ context: { state }, dataDir }: Project, url: string): Promise<string> {
  const key = `sender/${sha256(JSON.stringify([dataDir, url]))}`;
  return state.exclusive(key, async () => {
    const secret = (await state.get<string>(key)) ?? randomBytes(32).toString('hex');
    await state.set(key, secret);
    return secret;
  });
}

function* batches(records: readonly Portable[]): Generator<Portable[]> {
  let batch: Portable[] = [];
  let length = 0;
  for (const record of records) {
    const own = JSON.stringify(record).length;
    if (batch.length === MAX_PUSH_RECORDS || (batch.length > 0 && length + own > BATCH_LENGTH)) {
      yield batch;
      [batch, length] = [[], 0];
    }
    batch.push(record);
    length += own;
  }
  if (batch.length > 0) yield batch;
}
