import { proposalTitle } from '../goals/index.ts';
import { findAll, findRows, getMap, type Row } from '../ports/index.ts';
import {
  type ArtifactRef,
  type ArtifactRow,
  artifactId,
  type DocumentPart,
  type RevisionRecord,
} from '../records/index.ts';
import { gist } from '../text/index.ts';
import { byFirstKey, texts } from './groups.ts';
import type { Sources } from './sources.ts';
import { revisionRef } from './units.ts';
import type { Label } from './verdicts.ts';

/** All that the records say of one artifact. */
export interface Facts {
  ref: ArtifactRef;
  before: ArtifactRow | null;
  /** Its own latest revision, and the latest under any of its names. */
  own: RevisionRecord | null;
  latest: RevisionRecord | null;
  agents: string[];
  epics: string[];
  former: ArtifactRow['former'];
  leftAt: string | null;
  movedTo: string | null;
  document: Row<'document'> | null;
  file: Row<'file'> | null;
  /** The part as its document last had it, even if it is gone now. */
  part: DocumentPart | null;
  label: Label | null;
  /** For a request or a proposal: its step, and its gist unless the words have expired or weren't shared. */
  stepId: string | null;
  gist: string | null;
  askedAt: string | null;
}

export interface Known {
  refs: ReadonlyMap<string, ArtifactRef>;
  parts: ReadonlyMap<string, DocumentPart>;
  /** The steps that hold requests and proposals, by artifact id. */
  steps: ReadonlyMap<string, string>;
}

/** Leaves out an id that nothing names: a scanned file that has no revision and no link. */
export async function readFacts(sources: Sources, ids: readonly string[], known: Known): Promise<Facts[]> {
  const { store, checkout } = sources.ctx;
  const [moves, rows, [authors = []]] = await Promise.all([
    sources.moves(),
    getMap(store, 'artifact', ids),
    store.aggregate([
      { from: 'revision', where: { artifact_id: { in: ids } }, by: ['artifact_id', 'source_agent_id', 'epic_id'] },
    ]),
  ]);
  const authorsOf = byFirstKey(authors);
  const revised = [...authorsOf.keys()];
  const newest = await store.find(
    revised.map(
      (id) =>
        ({ from: 'revision', where: { artifact_id: id }, order: ['created_at'], descending: true, limit: 1 }) as const,
    ),
  );
  const owns = new Map(revised.map((id, i) => [id, newest[i]?.[0] ?? null]));

  const refs = ids.flatMap((id) => {
    const own = owns.get(id);
    const ref = known.refs.get(id) ?? (own ? revisionRef(own) : rows.get(id));
    return ref ? { id, path: ref.path, key: ref.key, type: ref.type } : [];
  });
  const where = { checkout, path: { in: [...new Set(refs.flatMap(({ path }) => path ?? []))] } };
  const stepOf = (id: string): string | null => known.steps.get(id) ?? rows.get(id)?.trace_id ?? null;
  const stepIds = refs.flatMap(({ id, path }) => (path === null && stepOf(id)) || []);
  const [documents, files, steps, authorsOfTurn] = await Promise.all([
    findAll(store, { from: 'document', where }).then(byPath),
    findAll(store, { from: 'file', where }).then(byPath),
    getMap(store, 'trace', stepIds),
    sources.turns.edits(stepIds),
  ]);
  const { labels } = await sources.verdicts();

  return Promise.all(
    refs.map(async (ref): Promise<Facts> => {
      const { id, path, key } = ref;
      const stepId = path === null ? stepOf(id) : null;
      const step = steps.get(stepId ?? '');
      const isRequest = ref.type === 'request';
      const isFile = path !== null && key === null;
      const former = isFile ? moves.formerPaths(path).map((name) => ({ id: artifactId(name.path), ...name })) : [];
      const names = former.map((name) => ({ artifact_id: name.id, created_at: { lte: name.until } }));
      const earlier =
        names.length > 0
          ? await findRows(store, {
              from: 'revision',
              where: names,
              order: ['created_at'],
              descending: true,
              limit: 1_000,
            })
          : [];
      const groups = (stepId && isRequest ? authorsOfTurn.get(stepId) : authorsOf.get(id)) ?? [];
      const own = owns.get(id) ?? null;
      const leftAt = isFile ? moves.leftAt(path) : null;
      const document = documents.get(path) ?? null;
      return {
        ref,
        before: rows.get(id) ?? null,
        own,
        latest: earlier[0] && earlier[0].created_at > (own?.created_at ?? '') ? earlier[0] : own,
        agents: texts([...groups.map((group) => group.key[1]), ...earlier.map((revision) => revision.source_agent_id)]),
        epics: texts([
          ...groups.map((group) => group.key[2]),
          ...earlier.map((revision) => revision.epic_id),
          document?.feature?.split('/').at(-1),
        ]),
        former,
        leftAt,
        movedTo: isFile && leftAt ? artifactId(moves.pathNow(path, leftAt)) : null,
        document,
        file: files.get(path) ?? null,
        part: document?.parts.find((part) => part.key === key) ?? known.parts.get(id) ?? null,
        label: labels.get(id) ?? null,
        stepId,
        gist: (isRequest ? step?.prompt && gist(step.prompt, 100) : step && proposalTitle(step)) || null,
        askedAt: texts(groups.map((group) => group.min[0]))[0] ?? step?.timestamp ?? null,
      };
    }),
  );
}

function byPath<T extends { path: string }>(rows: T[]): Map<string | null, T> {
  return new Map(rows.map((row) => [row.path, row]));
}
