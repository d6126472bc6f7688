import { randomBytes } from 'node:crypto';
import { ThroughlineError } from '@throughline/core/errors';
import type { ShareLevel } from '@throughline/core/ports';
import {
  type BranchRecords,
  branchRecords,
  exportLines,
  type KindCounts,
  leaving,
  type Portable,
  tally,
} from '@throughline/core/transfer';
import { tryGit } from '@throughline/repository/git';
import { trunksOf } from '@throughline/repository/history';
import {
  chooseRemote,
  MAX_SHARE_BYTES,
  publishShare,
  shareRef,
  signsCommits,
  withdrawShare,
} from '@throughline/repository/shares';
import type { Project } from '../project/index.ts';
import { noteCopy } from './copies.ts';

export interface Destination {
  ref: string;
  /** Null in a repository without one: the ref then stays here, for other clones to fetch. */
  remote: string | null;
}

export interface SharePreview extends Destination, Omit<BranchRecords, 'records'> {
  base: string;
  level: ShareLevel;
  records: KindCounts;
  bytes: number;
  /** Git is set up to sign commits, so it signs this one. */
  signed: boolean;
}

/** A random name for this clone, which says nothing of its user or machine. */
export async function cloneId({ context: { state }, dataDir }: Project): Promise<string> {
  const key = `clone/${dataDir}`;
  return state.exclusive(key, async () => {
    const id = (await state.get<string>(key)) ?? randomBytes(6).toString('hex');
    await state.set(key, id);
    return id;
  });
}

async function destination(project: Project, named: string | undefined): Promise<Destination> {
  const { root, context: ctx } = project;
  if (!ctx.workspace)
    throw new ThroughlineError(
      'NO_CHECKOUT',
      `${root} is not inside a git repository, and records are shared through git.`,
    );
  const branch =
    (await ctx.workspace.branchName()) ?? (await tryGit(root, ['rev-parse', '--short', 'HEAD']))?.trim() ?? 'HEAD';
  return { ref: shareRef(await cloneId(project), branch), remote: await chooseRemote(root, named) };
}

async function defaultBase(root: string, remote: string | null): Promise<string> {
  const [trunk] = await trunksOf(root, remote);
  if (trunk) return trunk.ref;
  throw new ThroughlineError('BAD_INPUT', "Can't tell which branch this one will be merged into. Name it with --base.");
}

/** Gathers the branch's records. Nothing leaves the machine until `publish` is called. */
export async function prepareShare(
  project: Project,
  options: { base?: string | undefined; remote?: string | undefined; level: ShareLevel },
): Promise<{ preview: SharePreview; publish(): Promise<void> }> {
  const { root, context: ctx } = project;
  const { ref, remote } = await destination(project, options.remote);
  const base = options.base ?? (await defaultBase(root, remote));
  const { records: whole, ...work } = await branchRecords(ctx, base);
  const leave = leaving(ctx, options.level);
  const records: Portable[] = [];
  for (const record of whole) {
    const shared = await leave(record);
    if (shared) records.push(shared);
  }
  let text = '';
  for await (const line of exportLines(ctx, await ctx.store.head(), options.level, records)) text += line;
  const bytes = Buffer.byteLength(text);
  if (bytes > MAX_SHARE_BYTES) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `A share can hold at most ${MAX_SHARE_BYTES >> 20} MiB. Choose a nearer --base or a lower --level.`,
    );
  }
  return {
    preview: {
      ...work,
      base,
      level: options.level,
      records: tally({}, records),
      bytes,
      signed: await signsCommits(root),
      ref,
      remote,
    },
    async publish() {
      await noteCopy(ctx, { kind: 'share', where: remote ? `${ref} on ${remote}` : ref });
      await publishShare(root, ref, text, remote);
    },
  };
}

export async function removeShare(project: Project, remote: string | undefined, dryRun: boolean): Promise<Destination> {
  const place = await destination(project, remote);
  if (!dryRun) await withdrawShare(project.root, place.ref, place.remote);
  return place;
}
