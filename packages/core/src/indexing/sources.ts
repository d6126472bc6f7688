import { buildCatalogue, type Catalogue } from '../linking/index.ts';
import { type Context, findAll, type Row } from '../ports/index.ts';
import { type ArtifactRef, artifactId, artifactRef } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { Moves } from './moves.ts';
import { Verdicts } from './verdicts.ts';

/** The records that many units of one run share. Each is read when it is first needed, and once. */
export interface Sources {
  ctx: Context;
  moves(): Promise<Moves>;
  verdicts(): Promise<Verdicts>;
  /** The present documents of this checkout. */
  documents(): Promise<Row<'document'>[]>;
  /** Of the documents alone, so a new source file doesn't put every turn in doubt. */
  documentCatalogue(): Promise<Catalogue>;
  /** The requirements and sections of renamed documents, by the ids that they had under the former names. */
  movedParts(): Promise<Map<string, ArtifactRef>>;
}

function once<T>(read: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= read();
    return result;
  };
}

function movedParts(documents: readonly Row<'document'>[], moves: Moves): Map<string, ArtifactRef> {
  const present = new Set(documents.map(({ path }) => path));
  const moved = new Map<string, ArtifactRef>();
  for (const { path, parts } of documents) {
    for (const former of moves.formerPaths(path).filter((each) => !present.has(each.path)))
      for (const { key, type } of parts) moved.set(artifactId(former.path, key), artifactRef(path, key, type));
  }
  return moved;
}

export function openSources(ctx: Context): Sources {
  const moves = once(() => Moves.read(ctx));
  const documents = once(() =>
    findAll(ctx.store, { from: 'document', where: { checkout: ctx.checkout, present: true }, order: ['path'] }),
  );
  return {
    ctx,
    moves,
    documents,
    documentCatalogue: once(async () => buildCatalogue({ documents: await documents(), files: [] }, ctx.rules)),
    movedParts: once(async () => movedParts(await documents(), await moves())),
    verdicts: once(async () => {
      const declarations = await findAll(ctx.store, { from: 'declaration' });
      declarations.sort(
        (a, b) => compareText(a.timestamp, b.timestamp) || a.stamp.seq - b.stamp.seq || compareText(a.id, b.id),
      );
      return new Verdicts(declarations, await moves());
    }),
  };
}
