import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { CONVENTION_HOMES } from '@throughline/core/conventions';
import { artifactType, isDocumentPath } from '@throughline/core/paths';
import type { Project } from '../project/index.ts';
import { stateKey } from './watch.ts';

/** Whether a folder has been scanned before, or shows requirements near its top. */
export async function isProjectFolder(project: Project): Promise<boolean> {
  const { root, context } = project;
  const paths = ['', 'doc/', 'docs/'].flatMap((folder) => namesIn(join(root, folder)).map((name) => folder + name));
  const isSpec = (path: string): boolean =>
    isDocumentPath(path) && artifactType(path, context.rules.artifactTypes) === 'spec';
  if (paths.some(isSpec) || CONVENTION_HOMES.some((home) => namesIn(join(root, home)).length > 0)) return true;
  return (await context.state.get(stateKey(project, 'watch'))) !== null;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
