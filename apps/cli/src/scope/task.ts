import { statSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import { endTask, scopeReport, startedTasks, startTask } from '@throughline/core/scope';
import type { Project } from '@throughline/runtime/project';
import { oneLine, print, printJson, warn } from '../shell/output.ts';
import { typedPath, withFreshProject } from '../shell/project.ts';
import { printReport, type ScopeOptions } from './scope.ts';

export interface StartOptions {
  files?: string[];
  title?: string;
  epic?: string;
  json?: boolean;
}

export function startCommand(taskId: string, options: StartOptions): Promise<void> {
  return withFreshProject(async (project) => {
    const files = (options.files ?? []).flatMap(splitList).map((entry) => typedEntry(project, entry));
    const { title, epic: epicId } = options;
    const event = await startTask(project.context, { taskId, source: 'command', files, title, epicId });
    const fixed = project.settings.taskId;
    if (fixed && fixed !== taskId) warn(`COT_TASK_ID is set, so steps are filed under ${fixed} while it is.`);
    if (options.json) return printJson({ taskId, files: event.files, startedAt: event.timestamp });
    const scope = files.length > 0 ? `It may change ${event.files.join(', ')}.` : 'Declare its scope with --files.';
    print(oneLine(`Started ${taskId}. ${scope}`));
  });
}

/** People also write `--files a.ts,b.ts`. A comma within braces, or in the name of a real file, stays. */
function splitList(entry: string): string[] {
  return entry.includes('{') || statSync(entry, { throwIfNoEntry: false }) ? [entry] : entry.split(',').filter(Boolean);
}

function typedEntry(project: Project, entry: string): string {
  if (relative(project.root, resolve(entry)) === '') return '.';
  const folder = /[/\\]$/.test(entry) || statSync(entry, { throwIfNoEntry: false })?.isDirectory();
  return typedPath(project, entry) + (folder ? '/' : '');
}

export function endCommand(given: string | undefined, options: ScopeOptions): Promise<void> {
  return withFreshProject(async ({ context, settings }) => {
    const taskId = given ?? (await startedTasks(context))(context.now())?.task_id ?? settings.taskId;
    if (!taskId) {
      throw new ThroughlineError('NOT_FOUND', 'No task is started in this checkout. Name the task to end.');
    }
    await endTask(context, { taskId, source: 'command' });
    if (!options.json) print(`Ended ${oneLine(taskId)}.\n`);
    printReport(await scopeReport(context, taskId), options);
  });
}
