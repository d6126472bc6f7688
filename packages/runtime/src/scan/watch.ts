import { lstatSync, type Stats } from 'node:fs';
import { hostname } from 'node:os';
import { CONVENTIONS } from '@throughline/core/conventions';
import { sha256 } from '@throughline/core/records';
import type { Project } from '../project/index.ts';

/** Raise this when a reader changes what it finds. Every file is then read again. */
const READERS_VERSION = 8;

/** The paths whose stamps tell, without git, that a scan would find nothing. */
export interface Watch {
  signature: string;
  paths: string[];
  digest: string;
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

export function digestOf(stats: readonly (Stats | undefined)[]): string {
  return sha256(stats.map(stampOf).join());
}

export async function isUnchanged(project: Project): Promise<boolean> {
  const watch = await project.context.state.get<Watch>(stateKey(project, 'watch'));
  return watch?.signature === signatureOf(project) && watch.digest === digestOf(watchedStats(project, watch.paths));
}
