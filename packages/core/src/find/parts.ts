import { idKey } from '../citations/index.ts';
import type { Context, Match } from '../ports/index.ts';
import type { ArtifactRow } from '../records/index.ts';
import { type Candidate, MAX_CANDIDATES, type Source } from './found.ts';
import { distanceOf, EXACT, fold, type Sought } from './sought.ts';

type Kind = 'requirement' | 'section';

function rowsOf({ store }: Context, where: Match<'artifact'> | Match<'artifact'>[]): Promise<ArtifactRow[]> {
  return store.find([{ from: 'artifact', where, order: ['position'], limit: MAX_CANDIDATES }]).then(([rows]) => rows);
}

/** Parts whose id is one of the words, however it is spelt, and that hold the other words: `002/FR-011`, `fr11 002`. */
async function withId(ctx: Context, all: Match<'artifact'>, { words }: Sought): Promise<ArtifactRow[]> {
  if (!words.some((word) => /[\d~]/.test(word))) return [];
  const [groups = []] = await ctx.store.aggregate([{ from: 'artifact', where: all, by: ['key'] }]);
  const keysById = new Map<string, string[]>();
  for (const key of groups.map((group) => String(group.key[0]))) {
    const id = idKey(key);
    keysById.set(id, [...(keysById.get(id) ?? []), key]);
  }
  const matches = words.flatMap((word) => {
    const keys = keysById.get(idKey(word));
    return keys ? { ...all, key: { in: keys }, label: { contains: words.filter((other) => other !== word) } } : [];
  });
  return matches.length > 0 ? rowsOf(ctx, matches) : [];
}

/** Whether each word is the part's id, or names a folder or file on its path, as `002` does `specs/002-signup`. */
function isNamed({ words }: Sought, { key, path }: ArtifactRow): boolean {
  const place = `/${fold(path ?? '')}/`;
  const others = words.filter((word) => idKey(word) !== idKey(key ?? ''));
  return (
    others.length < words.length && others.every((word) => [...'/-_.'].some((end) => place.includes(`/${word}${end}`)))
  );
}

/** Requirements, or the other parts of documents: a design's sections and a plan's tasks. */
export const findParts =
  (kind: Kind): Source =>
  async (ctx, sought) => {
    const type = kind === 'requirement' ? kind : { not: 'requirement' };
    const all: Match<'artifact'> = { key: { not: null }, type, current: true };
    const rows = await Promise.all([
      withId(ctx, all, sought),
      rowsOf(ctx, { ...all, label: { contains: sought.words } }),
    ]);
    return rows.flat().map((row): Candidate => {
      const { id, path, line } = row;
      const title = row.title ?? row.key ?? '';
      // A section's key is only its heading again.
      const key = row.title && (kind === 'requirement' || /^[A-Z]+[-\d.]*\d$/.test(row.key ?? '')) ? row.key : null;
      const isExact = (key !== null || kind === 'requirement') && isNamed(sought, row);
      // Many documents have a heading such as "Tests", which must not stand before everything else of that name.
      const near =
        kind === 'section' ? Math.max(distanceOf(sought, fold(title)), 2) + 0.5 : distanceOf(sought, fold(title));
      return { kind, id, title, key, path, line, distance: isExact ? EXACT : near };
    });
  };
