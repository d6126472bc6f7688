import { messageOf } from '@throughline/core/errors';
import type { Project } from '../project/index.ts';
import type { ScanOptions, ScanResult } from './scan.ts';
import { lookAround } from './watch.ts';

export type { ScanOptions, ScanResult };

/** Records the checkout's documents, files and commits as they are now. It reads only what has changed. */
export async function scan(project: Project, options: ScanOptions = {}): Promise<ScanResult> {
  return (await import('./scan.ts')).scanCheckout(project, options.full ? 'full' : 'usual');
}

/** Outside git, the working folder may be a home folder or a server's, and no project at all. */
export async function scansUnasked(project: Project): Promise<boolean> {
  return project.git !== null || (await import('./project-folder.ts')).isProjectFolder(project);
}

/** The scan that comes before an answer. Where nothing has changed it starts no git, and its failure stops nothing. */
export async function scanIfChanged(project: Project): Promise<void> {
  if (!project.settings.lineageEnabled) return;
  const look = await lookAround(project);
  if (look?.changed.length === 0 || !(await scansUnasked(project))) return;
  try {
    await (await import('./scan.ts')).scanCheckout(project, 'glance', look);
  } catch (error) {
    project.warn(`The documents could not be scanned, so links may be out of date: ${messageOf(error)}`);
  }
}
