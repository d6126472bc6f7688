import { buildCatalogue, type Catalogue, hasNames } from '../linking/index.ts';
import { isDocumentPath } from '../paths/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { type ArtifactRef, HAS_REVISIONS } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { movedParts } from './moved-parts.ts';
import { Moves } from './moves.ts';
import { Reliance } from './reliance.ts';
import { TurnHistory } from './turn-history.ts';
import { Verdicts } from './verdicts.ts';

/** The records that many units of one run share. Each is read when it is first needed, and once. */
export interface Sources {
  ctx: Context;
  moves(): Promise<Moves>;
  verdicts(): Promise<Verdicts>;
  reliance: Reliance;
  turns: TurnHistory;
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
  const present = { checkout: ctx.checkout, present: true };
  const reliance = new Reliance();
  const moved = once(async () => {
    const renamed = { in: (await moves()).paths().filter(isDocumentPath) };
    const where = [
      { ...present, path: renamed },
      { ...present, known_as: HAS_REVISIONS },
    ];
    return movedParts(await findAll(ctx.store, { from: 'document', where, order: ['path'] }), await moves());
  });
  const documentCatalogue = once(async () => {
    const documents = await findAll(ctx.store, { from: 'document', where: present, order: ['path'] });
    return buildCatalogue({ documents: documents.map((document) => reliance.watched(document)), files: [] }, ctx.rules);
  });
  return {
    ctx,
    moves,
    reliance,
    turns: new TurnHistory(ctx),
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
