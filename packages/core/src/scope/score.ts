import { baseName } from '../paths/index.ts';
import type { ScopeCheckRecord } from '../records/index.ts';
import { compareText } from '../text/index.ts';
import { coveredBy, covers } from './entry-match.ts';

/** Files that tools write as a side effect of declared work. */
export const DEFAULT_SCOPE_ALLOW: readonly string[] = [
  '*.lock',
  '*.lockb',
  '*.lockfile',
  'package-lock.json',
  'npm-shrinkwrap.json',
  'pnpm-lock.yaml',
  'packages.lock.json',
  'Package.resolved',
  '.terraform.lock.hcl',
  'go.sum',
  'go.work.sum',
  '__init__.py',
  '*.snap',
  '**/__snapshots__/**',
];

export type Score = Pick<
  ScopeCheckRecord,
  | 'files_intended'
  | 'files_actual'
  | 'files_unexpected'
  | 'files_missing'
  | 'files_allowed'
  | 'adherence_score'
  | 'is_compliant'
>;

export function isAllowed(path: string, allow: readonly string[] | null): boolean {
  return (allow ?? DEFAULT_SCOPE_ALLOW).some((glob) => covers(glob, path) || glob === baseName(path));
}

export interface ScoreOptions {
  /** Globs that never count against the score, or null for the defaults. */
  allow?: readonly string[] | null;
  /** Files that were changed before the entry that names them was declared, and that it therefore doesn't cover. */
  late?: ReadonlySet<string>;
  /** Files that count as allowed for another reason. */
  apart?: ReadonlySet<string>;
}

/**
 * Matched files over the larger of the two sets, for normalised paths. A folder or glob stands for the files that
 * it matched, or for one missing file where it matched none.
 */
export function scoreScope(
  intended: Iterable<string>,
  actual: Iterable<string>,
  { allow = null, late, apart }: ScoreOptions = {},
): Score {
  const entries = [...new Set(intended)].sort(compareText);
  const files = [...new Set(actual)].sort(compareText);
  const covered = new Set<string>();
  const missing: string[] = [];
  for (const entry of entries) {
    const paths = coveredBy(entry, files);
    for (const path of paths) covered.add(path);
    if (paths.length === 0) missing.push(entry);
  }
  const unexpected: string[] = [];
  const allowed: string[] = [];
  let matched = 0;
  for (const path of files) {
    if (covered.has(path) && !late?.has(path) && !apart?.has(path)) matched++;
    else (apart?.has(path) || isAllowed(path, allow) ? allowed : unexpected).push(path);
  }
  const larger = matched + Math.max(missing.length, unexpected.length);
  return {
    files_intended: entries,
    files_actual: files,
    files_unexpected: unexpected,
    files_missing: missing,
    files_allowed: allowed,
    adherence_score: larger === 0 ? 1 : matched / larger,
    is_compliant: unexpected.length === 0,
  };
}
