import type { TrailFormat } from '@throughline/core/records';
import { folderEntries, inFolder } from '../files/index.ts';

export const FACTORY_FOLDER = '.factory';

/** What a file of a trail is, and whose. */
export interface TrailPlace {
  format: TrailFormat;
  sliceId: string | null;
}

const SHARED: [RegExp, TrailFormat][] = [
  [/^config\.ya?ml$/i, 'config'],
  [/^slice-queue\.json$/i, 'queue'],
  [/^audit-trail\/metrics\/daily-summary[^/]*\.json$/i, 'daily_summary'],
  [/^audit-trail\/metrics\/trend\.json$/i, 'trend'],
  [/^audit-trail\/escalations\/[^/]+\.json$/i, 'escalation'],
  [/^audit-trail\/retrospectives\/[^/]+\.json$/i, 'retrospective'],
];

const IN_SLICE: [RegExp, TrailFormat][] = [
  [/^decomposition\.json$/i, 'decomposition'],
  [/^(tdd-cycles\/[^/]+|cycle[-_]?\d+)\.json$/i, 'cycle'],
  [/^review([-_.](attempt[-_]?)?\d+)?\.json$/i, 'review'],
  [/^mutation([-_.](attempt[-_]?)?\d+)?\.json$/i, 'mutation'],
  [/^ci-results\/[^/]+\.json$/i, 'ci_run'],
  [/^rework-log\.json$/i, 'rework_log'],
  [/^outcome\.json$/i, 'outcome'],
];

const SLICE_FILE =
  /^audit-trail\/(?:slices\/|(?!(?:slices|metrics|escalations|retrospectives|memory)\/))([^/]+)\/(.+)$/i;

/** By its place under a `.factory` folder. Null for a file that is no part of a trail. */
export function trailPlace(path: string): TrailPlace | null {
  const inside = /(?:^|\/)\.factory\/(.+)$/.exec(path)?.[1] ?? /(?:^|\/)(audit-trail\/.+)$/.exec(path)?.[1];
  if (!inside) return null;
  const shared = SHARED.find(([pattern]) => pattern.test(inside));
  if (shared) return { format: shared[1], sliceId: null };
  const [, sliceId, name = ''] = SLICE_FILE.exec(inside) ?? [];
  if (!sliceId?.trim()) return null;
  return {
    format: IN_SLICE.find(([pattern]) => pattern.test(name))?.[1] ?? 'attachment',
    sliceId: sliceId.normalize('NFC'),
  };
}

function filesUnder(root: string, folder: string): string[] {
  return folderEntries(root, folder).flatMap((entry) => {
    if (entry.name.startsWith('.')) return [];
    return entry.isDirectory() ? filesUnder(root, inFolder(folder, entry.name)) : [inFolder(folder, entry.name)];
  });
}

/** The files of the trail in a `.factory` folder. Other tools keep their own there, and `memory/` is the pipeline's. */
export function findTrailFiles(root: string, factory: string = FACTORY_FOLDER): string[] {
  const top = folderEntries(root, factory).map(({ name }) => inFolder(factory, name));
  if (top.length === 0) return [];
  const placed = [...top, ...filesUnder(root, inFolder(factory, 'audit-trail'))].flatMap((path) => {
    const place = trailPlace(path);
    return place ? [{ path, ...place }] : [];
  });
  // Outside slices/, a folder of nothing but notes is no slice.
  const slices = new Set(
    placed.flatMap(({ format, sliceId, path }) =>
      format !== 'attachment' || path.includes('/audit-trail/slices/') ? [sliceId] : [],
    ),
  );
  return placed.flatMap(({ path, sliceId }) => (slices.has(sliceId) ? [path] : []));
}
