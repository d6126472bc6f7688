import { existsSync } from 'node:fs';
import type { Project } from '@throughline/runtime/project';
import { type ScanResult, scan, scansUnasked } from '@throughline/runtime/scan';
import { oneLine, warn } from '../shell/output.ts';
import { typedPath, withFreshProject } from '../shell/project.ts';

/** A path is typed from the working folder. Anything else is an id, or a path from the repository's root. */
export function typedTarget(project: Project, text: string): string {
  if (existsSync(text)) return typedPath(project, text);
  const [, path = '', key] = /^(.+)#([^#]+)$/.exec(text) ?? [];
  return existsSync(path) ? `${typedPath(project, path)}#${key}` : text;
}

export function warnOfUnread({ unread }: ScanResult): void {
  for (const { path, reason } of unread) warn(`${oneLine(path)} was not read: ${reason}`);
}

/** These answers rest on every file's tags, which the quick check of a large checkout doesn't look at. */
export function withScannedProject<T>(work: (project: Project) => Promise<T>): Promise<T> {
  return withFreshProject(async (project) => {
    if (await scansUnasked(project)) warnOfUnread(await scan(project));
    return work(project);
  });
}
