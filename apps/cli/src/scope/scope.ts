import { ThroughlineError } from '@throughline/core/errors';
import { branchWork, changedFiles } from '@throughline/core/review';
import {
  branchScope,
  branchScopeAnswer,
  currentTask,
  failsStrictCheck,
  knownScopeReport,
  type ScopeReport,
  scopeAnswer,
} from '@throughline/core/scope';
import type { Project } from '@throughline/runtime/project';
import { print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { branchText, type Note, reportText } from './scope-text.ts';

export interface ScopeOptions {
  base?: string;
  strict?: boolean;
  json?: boolean;
}

export async function chosenTask({ context, settings }: Project, given: string | undefined): Promise<string | null> {
  return given ?? settings.taskId ?? (await currentTask(context));
}

export function scopeCommand(given: string | undefined, options: ScopeOptions): Promise<void> {
  const { base } = options;
  if (base !== undefined && given !== undefined)
    throw new ThroughlineError('BAD_INPUT', 'A task and --base each say what to judge. Give one of them.');
  return withFreshProject(async (project) => {
    if (base !== undefined) return judgeBranch(project, base, options);
    const taskId = await chosenTask(project, given);
    if (taskId === null) {
      const { workspace } = project.context;
      const detached = !(await workspace?.branchName()) && (await workspace?.commit('HEAD'));
      throw new ThroughlineError(
        'NOT_FOUND',
        detached
          ? 'HEAD is detached, so no task is meant. Name a task, or give --base to judge the work that HEAD adds.'
          : 'No task is recorded here. Run `throughline import`, or `task start ID`.',
      );
    }
    const report = await knownScopeReport(project.context, taskId);
    printReport(report, options);
    if (options.strict && failsStrictCheck(report)) process.exitCode = 1;
  });
}

async function judgeBranch({ context }: Project, base: string, { json, strict }: ScopeOptions): Promise<void> {
  const report = await branchScope(context, changedFiles(await branchWork(context, { base, head: 'HEAD' })));
  if (json) printJson(branchScopeAnswer(report));
  else print(branchText(report, base));
  if (strict && failsStrictCheck(report)) process.exitCode = 1;
}

export function printReport(report: ScopeReport, { json }: ScopeOptions): void {
  if (json) printJson(scopeAnswer(report));
  else
    print(
      reportText(
        report.taskId,
        report.scope,
        report.edits.map(({ path }) => path),
        noteOn(report),
      ),
    );
}

function noteOn({ verdict, scope }: ScopeReport): Note {
  return verdict === 'unrecorded' ? 'unrecorded' : scope?.self_reported ? 'self-reported' : null;
}
