import { buildCatalogue, type Catalogue, hasNames } from '../linking/index.ts';
import { type Context, findAll, type Row } from '../ports/index.ts';
import type { ArtifactRef } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { movedParts } from './moved-parts.ts';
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
  hasNames(): Promise<boolean>;
  movedParts(): Promise<Map<string, ArtifactRef>>;
}

function once<T>(read: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= read();
    return result;
  };
}

export function openSources(ctx: Context): Sources {
  const moves = once(() => Moves.read(ctx));
  const documents = once(() =>
    findAll(ctx.store, { from: 'document', where: { checkout: ctx.checkout, present: true }, order: ['path'] }),
  );
  const moved = once(async () => movedParts(await documents(), await moves()));
  const documentCatalogue = once(async () => buildCatalogue({ documents: await documents(), files: [] }, ctx.rules));
  return {
    ctx,
    moves,
    documents,
    documentCatalogue,
    hasNames: once(async () => hasNames(await documentCatalogue())),
    movedParts: moved,
    verdicts: once(async () => {
      const declarations = await findAll(ctx.store, { from: 'declaration' });
      declarations.sort(
        (a, b) => compareText(a.timestamp, b.timestamp) || a.stamp.seq - b.stamp.seq || compareText(a.id, b.id),
      );
      return new Verdicts(declarations, await moves(), declarations.length > 0 ? await moved() : new Map());
    }),
  };
}
