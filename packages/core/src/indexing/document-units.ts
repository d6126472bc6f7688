import {
  addTo,
  type Catalogue,
  type Claim,
  commitClaims,
  documentClaims,
  scopeOf,
  scopesNaming,
  tagClaims,
  withFiles,
} from '../linking/index.ts';
import { baseName } from '../paths/index.ts';
import { type Context, findAll, getMap } from '../ports/index.ts';
import {
  artifactRef,
  type CommitRecord,
  type DocumentRecord,
  mentionNames,
  namesakeNames,
  namesMentioned,
  pathEnds,
  pathsOfFile,
} from '../records/index.ts';
import type { CheckoutChanges } from './checkout-changes.ts';
import { MANY_FILES, Shelf } from './shelf.ts';
import type { Sources } from './sources.ts';
import { sourceOf, type Units } from './units.ts';

/** What is to be linked again, with all the files that it could mean. */
interface Doubted {
  shelf: Shelf;
  commits: CommitRecord[];
  /** The scopes in doubt, and those that name a file whose tags are. */
  scopes: Set<string>;
}

/** The units in doubt that rest on the documents: their own, and those of tags and commits. */
export async function documentUnits(sources: Sources, changes: CheckoutChanges, fromStart: boolean): Promise<Units> {
  const { ctx, reliance } = sources;
  const { displaced, units: named } = changes;
  const isWhole =
    fromStart ||
    changes.reshaped.size > 0 ||
    displaced.length > MANY_FILES ||
    (await documentsKnownAs(ctx, displaced.flatMap(namesakeNames))).length > 0;
  if (!isWhole) await addMentioning(ctx, changes);
  const units: Units = new Map();
  if (!isWhole && [named.contents, named.documents, named.tags, named.commit].every(({ size }) => size === 0))
    return units;

  const base = await sources.documentCatalogue();
  const byScope = new Map<string, DocumentRecord[]>();
  for (const document of base.documents.values()) addTo(byScope, scopeOf(document.path), document);
  const { shelf, commits, scopes } = await (isWhole
    ? doubtAll(ctx, changes, byScope)
    : doubtSome(ctx, changes, base, byScope));
  const catalogue = withFiles(base, shelf.all());
  const derive = (source: string, link: () => Claim[]): void => void units.set(source, reliance.of(source, link));

  for (const path of named.contents) units.set(sourceOf('contents', path), contentsOf(base.documents.get(path)));
  const passages = [...scopes].flatMap((scope) => {
    const source = sourceOf('documents', scope);
    const found = reliance.of(source, () => documentClaims(catalogue, byScope.get(scope) ?? []));
    if (named.documents.has(scope)) units.set(source, found.claims);
    return found.passages;
  });
  const namedIn = scopesNaming(passages);
  for (const path of named.tags) {
    const file = catalogue.files.get(path);
    derive(sourceOf('tags', path), () => (file ? tagClaims(catalogue, file, namedIn.get(path)) : []));
  }
  for (const commit of commits) derive(sourceOf('commit', commit.id), () => commitClaims(catalogue, commit));
  return units;
}

function contentsOf(document: DocumentRecord | undefined): Claim[] {
  if (!document) return [];
  const parent = artifactRef(document.path, null, document.type);
  return document.parts.map((part) => ({
    parent,
    child: artifactRef(document.path, part.key, part.type),
    basis: 'declared',
    evidence: `${document.path}:${part.line} defines it`,
    requirements: [],
    at: null,
  }));
}

/** Their paths. */
async function documentsKnownAs({ store, checkout }: Context, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const [groups = []] = await store.aggregate([
    { from: 'document', where: { checkout, known_as: { in: names } }, by: ['path'] },
  ]);
  return groups.map(({ key }) => String(key[0]));
}

async function commitsChanging({ store }: Context, paths: readonly string[]): Promise<string[]> {
  if (paths.length === 0) return [];
  const [groups = []] = await store.aggregate([{ from: 'commit', where: { paths: { in: paths } }, by: ['id'] }]);
  return groups.map(({ key }) => String(key[0]));
}

/** A file that comes or goes bears on the documents that may mean it, and on the commits that changed it. */
async function addMentioning(ctx: Context, { displaced, units }: CheckoutChanges): Promise<void> {
  for (const path of await documentsKnownAs(ctx, displaced.flatMap(mentionNames))) units.documents.add(scopeOf(path));
  for (const id of await commitsChanging(ctx, displaced.flatMap(pathsOfFile))) units.commit.add(id);
}

/** A new id or name may give any mention another meaning. */
async function doubtAll(
  ctx: Context,
  { units }: CheckoutChanges,
  byScope: ReadonlyMap<string, unknown>,
): Promise<Doubted> {
  const shelf = new Shelf(ctx);
  await shelf.readAll();
  for (const scope of byScope.keys()) units.documents.add(scope);
  for (const { path, tags } of shelf.files.values()) if (tags.length > 0) units.tags.add(path);
  return { shelf, scopes: units.documents, commits: await findAll(ctx.store, { from: 'commit' }) };
}

async function doubtSome(
  ctx: Context,
  { units, displaced }: CheckoutChanges,
  { documents }: Catalogue,
  byScope: ReadonlyMap<string, DocumentRecord[]>,
): Promise<Doubted> {
  const shelf = new Shelf(ctx);
  const mentionedIn = (scopes: Iterable<string>): string[] =>
    [...scopes].flatMap((scope) => byScope.get(scope) ?? []).flatMap(namesMentioned);
  await shelf.read(mentionedIn(units.documents));
  if (displaced.length > 0) {
    // Where a document named one file and now names another, the first one's tags and commits lose its word.
    const names = new Set(displaced.flatMap(mentionNames));
    const contested = new Set(mentionedIn(units.documents).filter((name) => names.has(name)));
    const rivals = shelf.all().filter((file) => mentionNames(file).some((name) => contested.has(name)));
    for (const id of await commitsChanging(ctx, rivals.flatMap(pathsOfFile))) units.commit.add(id);
    for (const { path, tags } of shelf.files.values()) if (tags.length > 0) units.tags.add(path);
  }

  const commits = [...(await getMap(ctx.store, 'commit', units.commit)).values()];
  const changed = new Set(commits.flatMap(({ paths }) => paths));
  const namesakes = [...documents.values()].flatMap(pathsOfFile).map(baseName);
  await shelf.read([...units.tags, ...changed, ...namesakes].map((path) => `/${path}`));

  const tagged = [...units.tags].flatMap((path) => shelf.files.get(path) ?? []);
  const naming = (await documentsKnownAs(ctx, tagged.flatMap(mentionNames))).map(scopeOf);
  // A commit follows a task only if the task's path means the commit's file and no other.
  const committed = shelf.all().filter((file) => pathsOfFile(file).some((path) => changed.has(path)));
  const mentioned = new Set(committed.length > 0 ? mentionedIn(byScope.keys()) : []);
  const ends = committed.flatMap(({ path }) => pathEnds(path)).filter((end) => mentioned.has(end));
  await shelf.read([...mentionedIn(new Set(naming)), ...ends]);
  return { shelf, commits, scopes: new Set([...units.documents, ...naming]) };
}
