import { ThroughlineError } from '@throughline/core/errors';
import type { ShareLevel } from '@throughline/core/ports';
import { prDescription } from '@throughline/core/pr';
import { hasRecords } from '@throughline/core/scope';
import { oneLine, print, printJson, warn } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { chosenTask } from './scope.ts';
import { readTestOption } from './test-option.ts';

export interface PrOptions {
  base?: string;
  tests?: string[];
  level?: ShareLevel;
  json?: boolean;
}

export function prCommand(given: string | undefined, { base, tests, level, json }: PrOptions): Promise<void> {
  const results = readTestOption(tests ?? []);
  return withFreshProject(async (project) => {
    const taskId = base === undefined ? await chosenTask(project, given) : (given ?? null);
    if (taskId === null && base === undefined) {
      throw new ThroughlineError(
        'NOT_FOUND',
        'No task is recorded here, or HEAD is detached. Name a task, give --base, or run `throughline import`.',
      );
    }
    if (taskId !== null && !(await hasRecords(project.context, taskId))) {
      warn(`No step or change is recorded for the task ${oneLine(taskId)}. Check its id, or import its records.`);
    }
    const description = await prDescription(project.context, { taskId, base, tests: results, level });
    if (json) printJson(description);
    else print(description.markdown);
  });
}
