import { lstatSync, type Stats } from 'node:fs';
import { hostname } from 'node:os';
import { CONVENTIONS } from '@throughline/core/conventions';
import { sha256 } from '@throughline/core/records';
import type { Project } from '../project/index.ts';

/** Raise this when a reader changes what it finds. Every file is then read again. */
const READERS_VERSION = 9;

/** The paths whose stamps tell, without git, that a scan would find nothing. */
export interface Watch {
  signature: string;
  paths: string[];
  /** In the order of `watchedStats`. Null for a path that changed too recently to be trusted. */
  stamps?: (string | null)[];
}

/** What a scan remembers is about one disk, though its store may be a team's. */
export function stateKey({ context, root, backend }: Project, name: string): string {
  const disk = [backend.kind === 'sqlite' ? '' : hostname(), root];
  return `scan/${name}/${sha256(JSON.stringify([context.tenant, context.repository, context.checkout, ...disk]))}`;
}

export function signatureOf({ settings }: Project): string {
  const readers = [READERS_VERSION, ...CONVENTIONS.map(({ name }) => name)];
  return JSON.stringify([readers, settings.idPattern, settings.artifactTypes, settings.ignore]);
}

export function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function stampOf(stats: Stats | undefined): string {
  return stats ? `${Math.round(stats.mtimeMs * 8)} ${Math.round(stats.ctimeMs * 8)} ${stats.size}` : '';
}

/** The stats of the watched paths, then of the files that git changes whenever HEAD moves. */
export function watchedStats({ root, git }: Project, paths: readonly string[]): (Stats | undefined)[] {
  const own = git ? ['HEAD', 'logs/HEAD', 'index', 'reftable/tables.list'].map((name) => `${git.gitDir}/${name}`) : [];
  return [...paths.map((path) => `${root}/${path}`), ...own].map(statOf);
}

export function savedAtOf(stamp: string): number {
  return Number.parseInt(stamp, 10) / 8;
}

/** What changed after a listing `started` may have been missed, so the next check looks at it again. */
export function trustedStamp(stats: Stats | undefined, started: number): string | null {
  return !stats || stats.ctimeMs < started - 10 || stats.ctimeMs > Date.now() + 10 ? stampOf(stats) : null;
}

/** The last scan's watch, and the places in it whose stamps are no longer the same. */
export interface Look {
  watch: Required<Watch>;
  changed: number[];
}

/** Null where there is no watch to go by. An `earlier` look stands, unless a scan has ended since. */
export async function lookAround(project: Project, earlier?: Look | null): Promise<Look | null> {
  const watch = await project.context.state.get<Watch>(stateKey(project, 'watch'));
  if (watch?.signature !== signatureOf(project) || !watch.stamps) return null;
  if (earlier && JSON.stringify(earlier.watch) === JSON.stringify(watch)) return earlier;
  const { stamps } = watch;
  const changed = watchedStats(project, watch.paths).flatMap((stats, i) => (stampOf(stats) === stamps[i] ? [] : i));
  return { watch: { ...watch, stamps }, changed };
}
