import { realpathSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { requirePath } from '@throughline/core/paths';
import { openProject, type PlaceOptions, type Project } from '@throughline/runtime/project';
import { refresh } from '@throughline/runtime/refresh';
import { warn } from './output.ts';

/** Opens the repository around the working folder for one piece of work. */
export async function withProject<T>(
  work: (project: Project) => Promise<T>,
  options: Partial<PlaceOptions> = {},
): Promise<T> {
  const project = await openProject({ cwd: process.cwd(), warn, ...options });
  try {
    return await work(project);
  } finally {
    await project.close();
  }
}

/** As `withProject`, for a command that answers: the store is brought up to date first. */
export function withFreshProject<T>(
  work: (project: Project) => Promise<T>,
  options?: Partial<PlaceOptions>,
): Promise<T> {
  return withProject(async (project) => {
    await refresh(project);
    return work(project);
  }, options);
}

/** A path as typed, from the working folder, as a path in the repository. */
export function typedPath(project: Project, path: string): string {
  return requirePath(relative(project.root, resolve(realpathSync.native(process.cwd()), path)));
}
