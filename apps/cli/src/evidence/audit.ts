import { type Audit, auditRepository, auditTask } from '@throughline/core/evidence';
import { refreshEvidence } from '@throughline/runtime/evidence';
import { print, printJson } from '../shell/output.ts';
import { withFreshProject, withProject } from '../shell/project.ts';
import { repositoryReport, taskReport } from './report.ts';

interface Options {
  strict?: boolean;
  json?: boolean;
}

export async function audit(task: string | undefined, options: Options): Promise<void> {
  if (task === undefined)
    answer(await withFreshProject(({ context }) => auditRepository(context)), repositoryReport, options);
  else {
    // One task's audit reads nothing but evidence, so it doesn't wait for a scan or for the index.
    const report = await withProject(async (project) => {
      await refreshEvidence(project);
      await project.context.store.settle();
      return auditTask(project.context, task);
    });
    answer(report, taskReport, options);
  }
}

function answer<T extends Pick<Audit, 'status' | 'passed'>>(
  report: T,
  render: (report: T) => string,
  { json, strict }: Options,
): void {
  if (json) printJson(report);
  else print(render(report));
  if (strict && !(report.status === 'COMPLETE' && report.passed)) process.exitCode = 1;
}
