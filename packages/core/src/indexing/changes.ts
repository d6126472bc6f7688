import type { LedgerEntry, LedgerRef } from '../ledger/index.ts';
import { type Context, findAll, type Row } from '../ports/index.ts';
import { artifactId, type DocumentPart, type RecordKind } from '../records/index.ts';

/** What new ledger entries oblige the index to derive again. */
export class Changes {
  tasks = new Set<string>();
  /** Turns whose links may have changed. */
  turns = new Set<string>();
  /** Turns with new or removed steps or revisions. */
  stepped = new Set<string>();
  /** Steps that may hold the words of a request or a proposal. */
  spoken = new Set<string>();
  /** Artifacts with new revisions. */
  artifacts = new Set<string>();
  /** Artifacts whose revisions' declared parents, or those parents' ancestors, are new. */
  declaring = new Set<string>();
  /** Paths at either end of a rename. */
  moved = new Set<string>();
  /** Each changed document's parts, as last seen in any of its new versions. */
  documents = new Map<string, Map<string, DocumentPart>>();
  checkout = false;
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
    const documents = await read(ctx, 'document', of('document'));
    for (const document of documents) {
      if (document.checkout !== ctx.checkout) continue;
      const parts = this.documents.get(document.path) ?? new Map<string, DocumentPart>();
      for (const part of document.parts.toReversed()) parts.set(part.key, part);
      this.documents.set(document.path, parts);
    }
    const files = await read(ctx, 'file', [...of('file'), ...superseded(of('file'))]);
    for (const file of [...files, ...documents, ...(await read(ctx, 'document', superseded(of('document'))))]) {
      if (file.checkout !== ctx.checkout) continue;
      this.artifacts.add(artifactId(file.path));
      for (const former of file.former_paths ?? []) this.moved.add(former.path).add(file.path);
      this.checkout = true;
    }
    for (const removal of await read(ctx, 'removal', of('removal'))) {
      this.erased ||=
        removal.task_ids.length === 0 || removal.targets.some(({ kind }) => kind !== 'trace' && kind !== 'scope_check');
      for (const id of removal.task_ids) this.tasks.add(id);
      for (const id of removal.turn_ids) this.stepped.add(id);
    }
    this.checkout ||= of('commit').length + of('declaration').length > 0;
  }

  // Grouping reads a few columns. Fetching the records would parse every body of an import a second time.
  async #addTraces(ctx: Context, refs: LedgerRef[]): Promise<void> {
    if (refs.length === 0) return;
    const [groups = []] = await ctx.store.aggregate([
      { from: 'trace', where: idsOf(refs), by: ['task_id', 'turn_id'] },
    ]);
    for (const { key } of groups) {
      keep(this.tasks, key[0]);
      keep(this.stepped, key[1]);
    }
    for (const { task_id, turn_id } of await read(ctx, 'trace', superseded(refs))) {
      this.tasks.add(task_id);
      keep(this.stepped, turn_id);
    }
  }

  async #addRevisions(ctx: Context, refs: LedgerRef[]): Promise<void> {
    if (refs.length === 0) return;
    const where = idsOf(refs);
    const [groups = [], declaring = []] = await ctx.store.aggregate([
      { from: 'revision', where, by: ['artifact_id', 'task_id', 'turn_id', 'change'] },
      { from: 'revision', where: { ...where, parent_artifact_id: { not: null } }, by: ['artifact_id'] },
    ]);
    for (const { key } of groups) {
      keep(this.artifacts, key[0]);
      keep(this.tasks, key[1]);
      keep(this.turns, key[2]);
      keep(this.stepped, key[2]);
    }
    for (const { key } of declaring) keep(this.declaring, key[0]);

    const renames = groups.some(({ key }) => key[3] === 'renamed')
      ? await findAll(ctx.store, { from: 'revision', where: { ...where, change: 'renamed' } })
      : [];
    for (const revision of [...renames, ...(await read(ctx, 'revision', superseded(refs)))]) {
      this.artifacts.add(revision.artifact_id);
      keep(this.turns, revision.turn_id);
      keep(this.stepped, revision.turn_id);
      if (revision.parent_artifact_id) this.declaring.add(revision.artifact_id);
      if (revision.previous_path) this.moved.add(revision.previous_path).add(revision.artifact_path);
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

function idsOf(refs: LedgerRef[]): { id: { in: string[] } } {
  return { id: { in: [...new Set(refs.map((ref) => ref.id))] } };
}

function superseded(refs: LedgerRef[]): LedgerRef[] {
  return refs.flatMap((ref) => (ref.version > 1 ? { ...ref, version: ref.version - 1 } : []));
}

async function read<K extends RecordKind>(ctx: Context, kind: K, refs: LedgerRef[]): Promise<Row<K>[]> {
  return refs.length === 0 ? [] : (await ctx.store.versions(kind, refs)).filter((row) => row !== null);
}

function keep(set: Set<string>, value: unknown): void {
  if (typeof value === 'string') set.add(value);
}
