import { artifactType, baseName, folderOf } from '../paths/index.ts';
import {
  type FileRecord,
  importTarget,
  type Mention,
  moduleOf,
  testSubject,
  withoutExtension,
} from '../records/index.ts';
import { addTo, type Catalogue, fileRef } from './catalogue.ts';
import type { Findings } from './findings.ts';

const LANGUAGES = [/^([cm]?[jt]sx?|vue|svelte|astro)$/, /^(java|kt|scala|groovy)$/, /^(c|h|cc|cpp|cxx|hpp|hh)$/];
/** A test imports these to set itself up. So it does a module that this many tests import, if it is named after another. */
const SUPPORT =
  /(?:^|[/._-])(?:entit(?:y|ies)|types?|dtos?|constants?|helpers?|fixtures?|mocks?|factor(?:y|ies))(?:\.\w+|\/[^/]+)$/i;
/** It lies among the tests to set them up, and tests nothing. */
const HARNESS = /(?:^|[/._-])(?:conftest|setup|common|support|utils?)(?:\.\w+|\/[^/]+)$/i;
export const MIN_SHARERS = 2;
/** It wires up a whole application, and every feature adds a line to it. */
const ROOT_MODULE = /(?:^|\/)app\.module\.\w+$/;

/** Code files by language and lower-case name. A folder's entry file also goes by the folder's name. */
type Modules = Map<string, string[]>;

interface Import extends Mention {
  code: string;
}

/** Which of a catalogue's tests import which of its code. */
export class Imports {
  readonly modules: Modules = new Map();
  readonly byTest = new Map<string, Import[]>();
  /** Tests by the code that they import. */
  readonly importers = new Map<string, string[]>();

  constructor({ files, rules }: Catalogue) {
    const tests: FileRecord[] = [];
    for (const [path, file] of files) {
      const type = artifactType(path, rules.artifactTypes);
      if (type === 'test') tests.push(file);
      if (type === 'code') addTo(this.modules, moduleKey(path, baseName(moduleOf(path))), path);
    }
    for (const test of tests) {
      const imports = this.of(test);
      this.byTest.set(test.path, imports);
      for (const code of new Set(imports.map((each) => each.code))) addTo(this.importers, code, test.path);
    }
  }

  of({ path, imports }: FileRecord): Import[] {
    return imports.flatMap((mention) => {
      const code = resolveImport(this.modules, mention.text, path);
      return code === null ? [] : [{ ...mention, code }];
    });
  }
}

export function isEntryFile(path: string): boolean {
  return moduleOf(path) !== withoutExtension(path);
}

/** Links some tests to the code that they import or are named after. */
export function linkTests(findings: Findings, tests: Iterable<string>): void {
  const { catalogue } = findings;
  const { modules, byTest, importers } = new Imports(catalogue);
  const sources = [...modules.values()].flat();
  // A folder's entry file that several tests go through stands for the modules behind it, and for no one of them.
  const gateways = new Set(
    [...importers].flatMap(([path, { length }]) => {
      const isEntry = length >= MIN_SHARERS && isEntryFile(path);
      const isShared = isEntry && sources.some((other) => other !== path && other.startsWith(`${folderOf(path)}/`));
      return isShared || ROOT_MODULE.test(path) ? path : [];
    }),
  );
  for (const path of tests) {
    const imports = byTest.get(path);
    if (!imports) continue;
    const test = fileRef(catalogue, path);
    const imported = imports.map(({ code }) => code);
    const { name, marked } = testSubject(path);
    const namesakes = modules.get(moduleKey(path, name)) ?? [];
    const isNamesake = namesakes.some((each) => imported.includes(each));
    if (!marked && !isNamesake && (HARNESS.test(path) || SUPPORT.test(path))) continue;
    const hasSubject = namesakes.some((each) => imported.includes(each) || folderOf(each) === folderOf(path));
    const isSupport = (code: string): boolean =>
      SUPPORT.test(code)
        ? hasSubject || imported.length > 1
        : hasSubject && (importers.get(code)?.length ?? 0) >= MIN_SHARERS;
    for (const { text, line, code } of imports)
      if (namesakes.includes(code) || !(gateways.has(code) || isSupport(code)))
        findings.claim(fileRef(catalogue, code), test, 'import', `${path}:${line} imports ${text}`);
    // What it imports under that name settles which of several it tests.
    if (isNamesake || !marked) continue;
    const code = nearest(namesakes, path);
    if (code !== null)
      findings.claim(fileRef(catalogue, code), test, 'name', `${baseName(path)} is named after ${baseName(code)}`);
  }
}

function moduleKey(inLanguageOf: string, name: string): string {
  const extension = inLanguageOf.slice(inLanguageOf.lastIndexOf('.') + 1).toLowerCase();
  const family = LANGUAGES.findIndex((language) => language.test(extension));
  return `${family < 0 ? extension : family} ${name.toLowerCase()}`;
}

/** Imports are written with slashes. A relative one must match exactly; any other matches the end of a path. */
function resolveImport(modules: Modules, written: string, from: string): string | null {
  const relative = written.startsWith('.');
  const target = importTarget(written, from);
  if (target === null) return null;
  const { module } = target;
  const matches = (modules.get(moduleKey(from, baseName(module))) ?? []).filter((path) =>
    relative ? moduleOf(path) === module : `/${moduleOf(path)}`.endsWith(`/${module}`),
  );
  if (relative) return matches.find((path) => path === target.path) ?? matches[0] ?? null;
  // `import json` is no import of `app/json.py`, but may be of a module at the top or beside the test.
  const reachable = (path: string): boolean =>
    written.includes('/') || ['', 'src', 'lib', folderOf(from)].includes(folderOf(moduleOf(path)));
  return nearest(matches.filter(reachable), from);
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
