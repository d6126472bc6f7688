import { artifactType, baseName, folderOf } from '../paths/index.ts';

/** Why an undeclared file is no violation. */
export type ApartReason = 'allowed' | 'test' | 'changelog' | 'plan' | 'named';

const TEST_AFFIX = /^test[_-]|[._-](?:tests?|spec|e2e|cy)(?:\..*)?$|(?<=[a-z\d])(?:Tests?|IT|Spec)$/;
const CHANGELOG =
  /(?:^|\/)(?:(?:change(?:log|s)|history|news|release[-_]?notes)(?:\.(?:md|mdx|rst|txt|adoc))?$|(?:\.changeset|changelog\.d|newsfragments)\/)/i;

const stemOf = (path: string): string => baseName(path).replace(/\.[^.]+$/, '');

/** Whether a test is named after a file, or in Go, where tests belong to a package, lies beside it. */
function tests(test: string, path: string): boolean {
  if (test.endsWith('_test.go')) return path.endsWith('.go') && folderOf(test) === folderOf(path);
  const name = stemOf(test).replace(TEST_AFFIX, '').toLowerCase();
  const stem = stemOf(path);
  return name === (/^(?:index|__init__|mod)$/.test(stem) ? baseName(folderOf(path)) : stem).toLowerCase();
}

/** What goes with declared work without being said: a declared file's own test, the changelog, and the plan. */
export function companionOf(path: string, declared: readonly string[], plans: readonly string[]): ApartReason | null {
  if (plans.includes(path)) return 'plan';
  if (CHANGELOG.test(path)) return 'changelog';
  return artifactType(path) === 'test' && declared.some((file) => tests(path, file)) ? 'test' : null;
}
