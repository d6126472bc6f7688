import { compareWithRebuild } from '../indexing/index.ts';
import { formatCheckpoint } from '../ledger/index.ts';
import type { Backend, Context, Store } from '../ports/index.ts';
import { walkChain } from './chain.ts';
import { type Checkpoint, checkpointFault } from './checkpoint.ts';
import { type Finding, Findings } from './findings.ts';
import { HeldCheck } from './held.ts';
import { type Counts, checkListed } from './listed.ts';
import { readEntries } from './reading.ts';
import { changesSince, MAX_CHANGES, type RecordChange } from './since.ts';

/** No real checkout has this name: a worktree's starts with `worktree:`. */
const SCRATCH_CHECKOUT = 'verify';

const INDEX_FAULTS = {
  missing: 'A rebuild has this row, and the index lacks it.',
  extra: 'The index has this row, and a rebuild does not.',
  changed: 'The row differs from a rebuild.',
};

export interface VerifyOptions {
  backend: Backend;
  /** The context of another of the tenant's repositories. */
  contextOf(repository: string): Context;
  checkpoint?: Checkpoint | undefined;
}

export interface Verification extends Counts {
  ok: boolean;
  tenant: string;
  entries: number;
  /** Null where the ledger is empty, or fails a check and so should anchor nothing. */
  checkpoint: string | null;
  anchor: 'anchored' | 'unanchored' | 'broken';
  /** The last entry that the given checkpoint vouches for. */
  anchoredSeq: number | null;
  /** The first of the records that the checkpoint covers and that were superseded or removed after it. */
  changes: RecordChange[];
  changeCount: number;
  /** False where another check failed, since a faulty store is not written to, or where writes kept overtaking it. */
  indexCompared: boolean;
  findings: Finding[];
  findingsTruncated: boolean;
}

/** Checks all of the tenant's repositories against its ledger. Others may write meanwhile. */
export async function verify(ctx: Context, { backend, contextOf, checkpoint }: VerifyOptions): Promise<Verification> {
  const findings = new Findings();
  const counts: Counts = { records: 0, expired: 0, erased: 0 };
  const repositories = new Set([ctx.repository]);
  function storeOf(repository: string): Store {
    repositories.add(repository);
    return contextOf(repository).store;
  }

  await ctx.store.settle();
  const head = await ctx.store.head();
  for await (const entries of walkChain(ctx.store, head, findings))
    await checkListed(entries, storeOf, counts, findings);
  if (checkpoint) {
    const entry = (await readEntries(ctx.store, checkpoint.seq - 1, 1)).find(({ seq }) => seq === checkpoint.seq);
    const fault = checkpointFault(checkpoint, head, entry);
    if (fault) findings.add('checkpoint', { seq: checkpoint.seq }, fault);
  }
  const chainHolds = findings.list.every(({ problem }) => problem !== 'chain' && problem !== 'checkpoint');
  const held = new HeldCheck(storeOf, findings);
  for await (const holdings of backend.inspect(ctx.tenant)) await held.check(holdings);

  const changes = checkpoint && chainHolds ? await changesSince(checkpoint.seq, head.seq, ctx.store, storeOf) : [];

  const recordsHold = findings.list.every(({ problem }) => problem === 'index');
  let indexCompared = findings.list.length === 0;
  for (const repository of indexCompared ? repositories : [])
    if (!(await compareIndex(contextOf(repository), backend, findings))) indexCompared = false;

  return {
    ok: findings.list.length === 0,
    tenant: ctx.tenant,
    entries: head.seq,
    ...counts,
    checkpoint: recordsHold && head.seq > 0 ? formatCheckpoint(head) : null,
    anchor: !checkpoint ? 'unanchored' : chainHolds ? 'anchored' : 'broken',
    anchoredSeq: checkpoint && chainHolds ? checkpoint.seq : null,
    changes: changes.slice(0, MAX_CHANGES),
    changeCount: changes.length,
    indexCompared,
    findings: findings.list,
    findingsTruncated: findings.truncated,
  };
}

/** False where writes kept overtaking the comparison. */
async function compareIndex(ctx: Context, backend: Backend, findings: Findings): Promise<boolean> {
  const { tenant, repository } = ctx;
  const scope = { tenant, repository, checkout: SCRATCH_CHECKOUT };
  const differences = await ctx.state.exclusive(`verify/${JSON.stringify([tenant, repository])}`, () =>
    compareWithRebuild(ctx, { ...ctx, ...scope, store: backend.store(scope) }),
  );
  for (const { name, id, problem } of differences ?? [])
    findings.add('index', { repository, kind: name, id }, INDEX_FAULTS[problem]);
  return differences !== null;
}
