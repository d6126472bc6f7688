import { statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import { catchUp } from '@throughline/core/indexing';
import type { Context } from '@throughline/core/ports';
import { sha256 } from '@throughline/core/records';
import { expiredRecords, retentionCutoff, seal } from '@throughline/core/retention';
import { type KindCounts, tally } from '@throughline/core/transfer';
import type { Project } from '../project/index.ts';
import { appendExport } from '../transfer/index.ts';

const CLUSTER_RETENTION_DAYS = 90;

export interface PruneOptions {
  /** A file, or a folder that gets a file for each repository. */
  archive?: string | undefined;
  dryRun?: boolean | undefined;
  signal?: AbortSignal;
}

export interface PruneSummary {
  /** Null where everything is kept. */
  retentionDays: number | null;
  dryRun: boolean;
  repositories: { tenant: string; repository: string; records: KindCounts; archive: string | null }[];
}

/** SQLite keeps everything unless told otherwise: agents delete their transcripts, so it may be the only copy. */
export function retentionDays({ settings, backend }: Project): number | null {
  return settings.retentionDays ?? (backend.kind === 'elasticsearch' ? CLUSTER_RETENTION_DAYS : null);
}

/** Drops the traces and scope checks past their retention, in every tenant and repository of the store. */
export async function prune(project: Project, options: PruneOptions = {}): Promise<PruneSummary> {
  const { archiveDir } = project.settings;
  const { archive = archiveDir && `${resolve(project.root, archiveDir)}/`, dryRun = false, signal } = options;
  const days = retentionDays(project);
  const summary: PruneSummary = { retentionDays: days, dryRun, repositories: [] };
  if (days === null) return summary;
  const cutoff = retentionCutoff(project.context, days);
  const contexts = await everyContext(project);
  if (archive && !isFolder(archive) && contexts.length > 1) {
    throw new ThroughlineError(
      'BAD_INPUT',
      `This store holds ${contexts.length} repositories, and each needs its own archive. Name a folder, ending in a slash.`,
    );
  }

  for (const ctx of contexts) {
    const file = archive && isFolder(archive) ? join(archive, archiveName(ctx)) : (archive ?? null);
    const records: KindCounts = {};
    for await (const batch of expiredRecords(ctx, cutoff)) {
      if (signal?.aborted) break;
      tally(records, batch);
      if (dryRun) continue;
      if (file) await mkdir(dirname(file), { recursive: true }).then(() => appendExport(ctx, file, batch));
      await seal(ctx, batch, { reason: 'expired', actor: null });
    }
    if (Object.keys(records).length === 0) continue;
    summary.repositories.push({ tenant: ctx.tenant, repository: ctx.repository, records, archive: file });
    if (!dryRun) await catchUp(ctx);
  }
  if (!dryRun && summary.repositories.length > 0) await project.context.store.compact('expired');
  return summary;
}

async function everyContext({ backend, contextFor }: Project): Promise<Context[]> {
  const contexts: Context[] = [];
  for (const tenant of await backend.tenants()) {
    for (const repository of await backend.repositories(tenant)) contexts.push(contextFor(tenant, repository));
  }
  return contexts;
}

function isFolder(path: string): boolean {
  return /[/\\]$/.test(path) || statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

function archiveName({ tenant, repository, now }: Context): string {
  return `${tenant}.${repository.replace(/[^\w-]+/g, '-').slice(-60)}.${sha256(repository).slice(0, 6)}.${now().slice(0, 10)}.jsonl`;
}
