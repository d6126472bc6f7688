import type { LedgerEntry, LedgerRef } from '../ledger/index.ts';
import { type Context, findAll, getMap, type Row } from '../ports/index.ts';
import { type RecordKind, type RevisionRecord, stretchOf } from '../records/index.ts';
import { CheckoutChanges } from './checkout-changes.ts';
import { revisionSpans, TaskChange } from './task-counts.ts';
import { unitOf } from './units.ts';

/** What new ledger entries oblige the index to derive again. */
export class Changes {
  tasks = new Set<string>();
  /** What is new in those tasks that have other steps or revisions. */
  counted = new Map<string, TaskChange>();
  /** Turns whose links may have changed. */
  turns = new Set<string>();
  /** Turns with new or removed steps or revisions, each with the earliest time of those. */
  stepped = new Map<string, string>();
  /** Steps that may hold the words of a request or a proposal. */
  spoken = new Set<string>();
  /** Artifacts with new revisions. */
  artifacts = new Set<string>();
  /** Artifacts whose revisions' declared parents, or those parents' ancestors, are new. */
  declaring = new Set<string>();
  /** What changed in the checkout's documents and files. */
  checkout = new CheckoutChanges();
  /** The entries go back to the ledger's first, so everything is new. */
  fromStart = false;
  declarations = false;
  erased = false;

  async add(ctx: Context, entries: readonly LedgerEntry[]): Promise<void> {
    const refs = entries.filter((entry) => entry.repository === ctx.repository).flatMap((entry) => entry.records);
    const of = (kind: RecordKind): LedgerRef[] => refs.filter((ref) => ref.kind === kind);
    await this.#addTraces(ctx, of('trace'));
    await this.#addRevisions(ctx, of('revision'));
    for (const from of ['task_event', 'evidence'] as const) {
      if (of(from).length === 0) continue;
      const [groups = []] = await ctx.store.aggregate([{ from, where: idsOf(of(from)), by: ['task_id'] }]);
      for (const { key } of groups) keep(this.tasks, key[0]);
      for (const { task_id } of await read(ctx, from, superseded(of(from)))) keep(this.tasks, task_id);
    }
    for (const [now, before] of await scanned(ctx, 'document', of('document'))) this.checkout.addDocument(now, before);
    for (const [now, before] of await scanned(ctx, 'file', of('file'))) this.checkout.addFile(now, before);
    for (const { id } of of('commit')) this.checkout.units.commit.add(id);
    for (const removal of await read(ctx, 'removal', of('removal'))) {
      this.erased ||=
        removal.task_ids.length === 0 || removal.targets.some(({ kind }) => kind !== 'trace' && kind !== 'scope_check');
      for (const id of removal.task_ids) this.#task(id).recount = true;
      for (const id of removal.turn_ids) this.#step(id, '');
    }
    this.declarations ||= of('declaration').length > 0;
    this.fromStart ||= entries[0]?.seq === 1;
  }

  /** Has the unit behind a source derived again. */
  doubt(source: string): void {
    const { kind, name } = unitOf(source);
    if (kind === 'turn') this.turns.add(name);
    else if (kind === 'declared') this.declaring.add(name);
    else if (kind === 'declarations') this.declarations = true;
    else this.checkout.units[kind].add(name);
  }

  #step(turnId: unknown, time: unknown): void {
    if (typeof turnId !== 'string') return;
    const known = this.stepped.get(turnId);
    if (known === undefined || String(time) < known) this.stepped.set(turnId, String(time));
  }

  #task(id: unknown): TaskChange {
    const change = this.counted.get(String(id)) ?? new TaskChange();
    this.counted.set(String(id), change);
    this.tasks.add(String(id));
    return change;
  }

  // Grouping reads a few columns. Fetching the records would parse every body of an import a second time.
  async #addTraces(ctx: Context, refs: LedgerRef[]): Promise<void> {
    if (refs.length === 0) return;
    const [groups = []] = await ctx.store.aggregate([
      { from: 'trace', where: idsOf(refs), by: ['task_id', 'turn_id', 'run', 'stretch'], min: ['timestamp'] },
    ]);
    for (const { key, min } of groups) {
      this.#task(key[0]).stretches.add(JSON.stringify(key.slice(2)));
      this.#step(key[1], min[0]);
    }
    for (const trace of await read(ctx, 'trace', superseded(refs))) {
      this.#task(trace.task_id).stretches.add(JSON.stringify([trace.run, stretchOf(trace)]));
      this.#step(trace.turn_id, trace.timestamp);
    }
  }

  async #addRevisions(ctx: Context, refs: LedgerRef[]): Promise<void> {
    if (refs.length === 0) return;
    const where = idsOf(refs);
    const [groups = [], declaring = [], spans = []] = await ctx.store.aggregate([
      { from: 'revision', where, by: ['artifact_id', 'turn_id', 'change'], min: ['created_at'] },
      { from: 'revision', where: { ...where, parent_artifact_id: { not: null } }, by: ['artifact_id'] },
      revisionSpans(where),
    ]);
    for (const { key, min } of groups) {
      keep(this.artifacts, key[0]);
      keep(this.turns, key[1]);
      this.#step(key[1], min[0]);
    }
    for (const { key } of declaring) keep(this.declaring, key[0]);
    for (const span of spans) if (span.key[0] !== null) this.#task(span.key[0]).revisions.push(span);
    const replaced = await read(ctx, 'revision', superseded(refs));
    const newest = await getMap(
      ctx.store,
      'revision',
      replaced.map(({ id }) => id),
    );
    for (const revision of replaced)
      if (revision.task_id && filingOf(revision) !== filingOf(newest.get(revision.id)))
        this.#task(revision.task_id).recount = true;

    const renames = groups.some(({ key }) => key[2] === 'renamed')
      ? await findAll(ctx.store, { from: 'revision', where: { ...where, change: 'renamed' } })
      : [];
    for (const revision of [...renames, ...replaced]) {
      this.artifacts.add(revision.artifact_id);
      keep(this.turns, revision.turn_id);
      this.#step(revision.turn_id, revision.created_at);
      if (revision.parent_artifact_id) this.declaring.add(revision.artifact_id);
      if (revision.previous_path) this.checkout.moved.add(revision.previous_path).add(revision.artifact_path);
    }

    // A parent may arrive after its children, and brings its requirement to all that descend from it.
    const seen = new Set(where.id.in);
    for (let parents = where.id.in; parents.length > 0; ) {
      const [children = []] = await ctx.store.aggregate([
        { from: 'revision', where: { parent_artifact_id: { in: parents } }, by: ['id', 'artifact_id'] },
      ]);
      const late = children.filter(({ key }) => !seen.has(String(key[0])));
      parents = late.map(({ key }) => String(key[0]));
      for (const id of parents) seen.add(id);
      for (const { key } of late) keep(this.declaring, key[1]);
    }
  }
}

/** All that a task's counts take from a revision. */
function filingOf(revision: RevisionRecord | undefined): string {
  return JSON.stringify(revision, ['task_id', 'source_agent_id', 'session_id', 'epic_id', 'created_at']);
}

function idsOf(refs: LedgerRef[]): { id: { in: string[] } } {
  return { id: { in: [...new Set(refs.map((ref) => ref.id))] } };
}

function superseded(refs: LedgerRef[]): LedgerRef[] {
  return refs.flatMap((ref) => (ref.version > 1 ? { ...ref, version: ref.version - 1 } : []));
}

async function read<K extends RecordKind>(ctx: Context, kind: K, refs: LedgerRef[]): Promise<Row<K>[]> {
  return refs.length === 0 ? [] : (await ctx.store.versions(kind, refs)).filter((row) => row !== null);
}

/** Each new version of this checkout's records, with the one that it replaced. */
async function scanned<K extends 'document' | 'file'>(
  ctx: Context,
  kind: K,
  refs: LedgerRef[],
): Promise<[now: Row<K>, before: Row<K> | null][]> {
  const rows = await read(ctx, kind, [...refs, ...superseded(refs)]);
  const own = rows.filter(({ checkout }) => checkout === ctx.checkout);
  const versions = new Map(own.map((row) => [`${row.stamp.version} ${row.id}`, row]));
  return refs.flatMap(({ id, version }): [Row<K>, Row<K> | null][] => {
    const now = versions.get(`${version} ${id}`);
    return now ? [[now, versions.get(`${version - 1} ${id}`) ?? null]] : [];
  });
}

function keep(set: Set<string>, value: unknown): void {
  if (typeof value === 'string') set.add(value);
}
