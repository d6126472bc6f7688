import { artifactType, baseName, folderOf, repositoryPath } from '../paths/index.ts';
import { addTo, type Catalogue, fileRef } from './catalogue.ts';
import type { Findings } from './findings.ts';

const LANGUAGES = [/^([cm]?[jt]sx?|vue|svelte|astro)$/, /^(java|kt|scala|groovy)$/, /^(c|h|cc|cpp|cxx|hpp|hh)$/];
const TEST_AFFIX = /^test[_-]|[._-](?:tests?|spec|e2e|cy)(?:\..*)?$|(?<=[a-z\d])(?:Tests?|IT|Spec)$/;
/** A test imports these to set itself up. So it does a module that this many tests import, if it is named after another. */
const SUPPORT =
  /(?:^|[/._-])(?:entit(?:y|ies)|types?|dtos?|constants?|helpers?|fixtures?|mocks?|factor(?:y|ies))(?:\.\w+|\/[^/]+)$/i;
const MIN_SHARERS = 2;
/** It wires up a whole application, and every feature adds a line to it. */
const ROOT_MODULE = /(?:^|\/)app\.module\.\w+$/;

/** Code files by language and lower-case name. A folder's entry file also goes by the folder's name. */
type Modules = Map<string, string[]>;

/** Links each test to the code that it imports or is named after. */
export function linkTests(findings: Findings): void {
  const { catalogue } = findings;
  const modules: Modules = new Map();
  const tests: string[] = [];
  for (const path of catalogue.files.keys()) {
    const type = artifactType(path, catalogue.rules.artifactTypes);
    if (type === 'test') tests.push(path);
    if (type === 'code') addTo(modules, moduleKey(path, baseName(moduleOf(path))), path);
  }
  const importers = new Map<string, string[]>();
  const importing = tests.map((path) => {
    const imports = (catalogue.files.get(path)?.imports ?? []).flatMap((mention) => {
      const code = resolveImport(catalogue, modules, mention.text, path);
      return code === null ? [] : [{ ...mention, code }];
    });
    for (const code of new Set(imports.map((each) => each.code))) addTo(importers, code, path);
    return { path, imports };
  });
  const sources = [...modules.values()].flat();
  // A folder's entry file that several tests go through stands for the modules behind it, and for no one of them.
  const gateways = new Set(
    [...importers].flatMap(([path, { length }]) => {
      const isEntry = length >= MIN_SHARERS && moduleOf(path) !== withoutExtension(path);
      const isShared = isEntry && sources.some((other) => other !== path && other.startsWith(`${folderOf(path)}/`));
      return isShared || ROOT_MODULE.test(path) ? path : [];
    }),
  );
  for (const { path, imports } of importing) {
    const test = fileRef(catalogue, path);
    const imported = imports.map(({ code }) => code);
    const name = baseName(withoutExtension(path)).replace(TEST_AFFIX, '');
    const namesakes = modules.get(moduleKey(path, name)) ?? [];
    const hasSubject = namesakes.some((each) => imported.includes(each) || folderOf(each) === folderOf(path));
    const isSupport = (code: string): boolean =>
      SUPPORT.test(code)
        ? hasSubject || imported.length > 1
        : hasSubject && (importers.get(code)?.length ?? 0) >= MIN_SHARERS;
    for (const { text, line, code } of imports)
      if (namesakes.includes(code) || !(gateways.has(code) || isSupport(code)))
        findings.claim(fileRef(catalogue, code), test, 'import', `${path}:${line} imports ${text}`);
    // What it imports under that name settles which of several it tests.
    if (namesakes.some((each) => imported.includes(each)) || !TEST_AFFIX.test(baseName(withoutExtension(path))))
      continue;
    const code = nearest(namesakes, path);
    if (code !== null)
      findings.claim(fileRef(catalogue, code), test, 'name', `${baseName(path)} is named after ${baseName(code)}`);
  }
}

function withoutExtension(path: string): string {
  return path.replace(/\.[^./]+$/, '');
}

function moduleOf(path: string): string {
  return withoutExtension(path).replace(/\/(?:index|__init__|mod)$/, '');
}

function moduleKey(inLanguageOf: string, name: string): string {
  const extension = inLanguageOf.slice(inLanguageOf.lastIndexOf('.') + 1).toLowerCase();
  const family = LANGUAGES.findIndex((language) => language.test(extension));
  return `${family < 0 ? extension : family} ${name.toLowerCase()}`;
}

/** Imports are written with slashes. A relative one must match exactly; any other matches the end of a path. */
function resolveImport(catalogue: Catalogue, modules: Modules, written: string, from: string): string | null {
  const relative = written.startsWith('.');
  const target = relative ? repositoryPath(`./${folderOf(from)}/${written}`) : written.replace(/^[@~#$]\/|^[#$]/, '');
  if (target === null) return null;
  const module = target.replace(/\.(?:[cm]?[jt]sx?|vue|svelte|rb|h|hpp)$/, '').replace(/\/index$/, '');
  const matches = (modules.get(moduleKey(from, baseName(module))) ?? []).filter((path) =>
    relative ? moduleOf(path) === module : `/${moduleOf(path)}`.endsWith(`/${module}`),
  );
  if (relative) return matches.find((path) => path === target) ?? matches[0] ?? null;
  // `import json` is no import of `app/json.py`, but may be of a module at the top or beside the test.
  const reachable = (path: string): boolean =>
    written.includes('/') || ['', 'src', 'lib', folderOf(from)].includes(folderOf(moduleOf(path)));
  return nearest(
    matches.filter((path) => catalogue.files.has(path) && reachable(path)),
    from,
  );
}

/** The one candidate that shares the most folders with a test, if there is just one. */
function nearest(candidates: readonly string[], test: string): string | null {
  const folders = new Set(folderOf(test).split('/'));
  const score = (path: string): number =>
    folderOf(path) === folderOf(test)
      ? Number.MAX_SAFE_INTEGER
      : folderOf(path)
          .split('/')
          .filter((folder) => folders.has(folder)).length;
  const [best, second] = candidates.map((path) => ({ path, score: score(path) })).sort((a, b) => b.score - a.score);
  return best && best.score !== second?.score ? best.path : null;
}
