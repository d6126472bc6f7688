import { buildCatalogue, type Catalogue, Imports, isEntryFile, MIN_SHARERS, testClaims } from '../linking/index.ts';
import { artifactType, folderOf } from '../paths/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { type FileRecord, moduleName, moduleOf, modulesSought, seekerName } from '../records/index.ts';
import type { CheckoutChanges } from './checkout-changes.ts';
import { MANY_FILES, Shelf } from './shelf.ts';
import { sourceOf, type Units } from './units.ts';

/** A folder's first few files nearly always hold some code. */
const FIRST_FILES = 8;

const isOfType = ({ rules }: Context, path: string, type: 'code' | 'test'): boolean =>
  artifactType(path, rules.artifactTypes) === type;

const catalogueOf = ({ rules }: Context, shelf: Shelf): Catalogue =>
  buildCatalogue({ documents: [], files: shelf.all() }, rules);

/** The units of the tests whose links to code may have changed. */
export async function testUnits(ctx: Context, changes: CheckoutChanges, fromStart: boolean): Promise<Units> {
  const shelf = new Shelf(ctx);
  const tests = new Set([...changes.units.test].filter((path) => isOfType(ctx, path, 'test')));
  if (fromStart || changes.files.size > MANY_FILES) {
    await shelf.readAll();
    for (const path of shelf.files.keys()) if (isOfType(ctx, path, 'test')) tests.add(path);
  } else {
    const others = [...(await coImporters(ctx, shelf, changes, tests)), ...(await seekers(ctx, shelf, changes))];
    for (const path of others) tests.add(path);
    await shelf.read([...tests].map((path) => `/${path}`));
    const sought = [...tests].flatMap((path) => shelf.files.get(path) ?? []).flatMap(modulesSought);
    await shelf.read([...sought.map(moduleName), ...sought.map(seekerName)]);
    const names = new Set(sought.map(moduleName));
    const entries = [...shelf.files.keys()].filter(
      (path) => isEntryFile(path) && names.has(moduleName(moduleOf(path))),
    );
    shelf.add((await codeBeside(ctx, entries, new Map())).flatMap((file) => file ?? []));
  }
  const units: Units = new Map([...tests].map((path) => [sourceOf('test', path), []]));
  for (const claim of testClaims(catalogueOf(ctx, shelf), tests))
    units.get(sourceOf('test', claim.child.path ?? ''))?.push(claim);
  return units;
}

/** A changed test may make some code shared, or end that, for the one other test that imports it. */
async function coImporters(
  ctx: Context,
  shelf: Shelf,
  { files }: CheckoutChanges,
  tests: ReadonlySet<string>,
): Promise<string[]> {
  const versions = [...tests].flatMap((path) => files.get(path) ?? []);
  const sought = versions.flatMap(modulesSought);
  await shelf.read([...sought.map(moduleName), ...sought.map(seekerName)]);
  const imports = new Imports(catalogueOf(ctx, shelf));
  const imported = new Set(versions.flatMap((version) => imports.of(version)).map(({ code }) => code));
  return [...imported].flatMap((code) => {
    const others = imports.importers.get(code)?.filter((path) => !tests.has(path)) ?? [];
    return others.length < MIN_SHARERS ? others : [];
  });
}

/** The tests that look for code which came or went, or for an entry file whose folder has no other code. */
async function seekers(ctx: Context, shelf: Shelf, { displaced, files }: CheckoutChanges): Promise<string[]> {
  const code = displaced.map(({ path }) => path).filter((path) => isOfType(ctx, path, 'code'));
  const folders = new Set(code.map(folderOf));
  for (const folder of folders) folders.add(folderOf(folder));
  await shelf.read([...folders].map(moduleName));
  const entries = [...shelf.files.keys()].filter((path) => isEntryFile(path) && folders.has(folderOf(path)));
  const beside = await codeBeside(ctx, entries, files);
  const names = new Set([...code, ...entries.filter((_, i) => !beside[i])].map(moduleOf).map(seekerName));
  await shelf.read(names);
  const seeks = (file: FileRecord): boolean => modulesSought(file).some((module) => names.has(seekerName(module)));
  return shelf.all().flatMap((file) => (seeks(file) && isOfType(ctx, file.path, 'test') ? file.path : []));
}

/** For each entry file, one other code file under its folder, apart from those to leave out. */
async function codeBeside(
  ctx: Context,
  entries: readonly string[],
  except: ReadonlyMap<string, unknown>,
): Promise<(FileRecord | undefined)[]> {
  if (entries.length === 0) return [];
  const under = (entry: string) =>
    ({
      from: 'file',
      where: { checkout: ctx.checkout, path: { prefix: `${folderOf(entry)}/` }, present: true },
      order: ['path'],
    }) as const;
  const pages = await ctx.store.find(entries.map((entry) => ({ ...under(entry), limit: FIRST_FILES })));
  return Promise.all(
    entries.map(async (entry, i) => {
      const fits = ({ path }: FileRecord): boolean =>
        path !== entry && !except.has(path) && isOfType(ctx, path, 'code');
      const page = pages[i] ?? [];
      return (
        page.find(fits) ?? (page.length < FIRST_FILES ? undefined : (await findAll(ctx.store, under(entry))).find(fits))
      );
    }),
  );
}
