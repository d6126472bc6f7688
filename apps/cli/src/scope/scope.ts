import { ThroughlineError } from '@throughline/core/errors';
import {
  currentTask,
  type FirstEdit,
  failsStrictCheck,
  type Intent,
  intentOrigin,
  knownScopeReport,
  percent,
  type ScopeReport,
  scopeAnswer,
  type TaskScope,
} from '@throughline/core/scope';
import { counted } from '@throughline/core/text';
import type { Project } from '@throughline/runtime/project';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { labelled, minuteOf, wrapped } from '../shell/prose.ts';
import { table } from '../shell/table.ts';

export interface ScopeOptions {
  strict?: boolean;
  json?: boolean;
}

export async function chosenTask({ context, settings }: Project, given: string | undefined): Promise<string | null> {
  return given ?? settings.taskId ?? (await currentTask(context));
}

export function scopeCommand(given: string | undefined, options: ScopeOptions): Promise<void> {
  return withFreshProject(async (project) => {
    const taskId = await chosenTask(project, given);
    if (taskId === null) {
      throw new ThroughlineError(
        'NOT_FOUND',
        'No task is recorded here. Run `throughline import`, or `task start ID`.',
      );
    }
    const report = await knownScopeReport(project.context, taskId);
    printReport(report, options);
    if (options.strict && failsStrictCheck(report)) process.exitCode = 1;
  });
}

export function printReport(report: ScopeReport, { json }: ScopeOptions): void {
  if (json) {
    printJson(scopeAnswer(report));
    return;
  }
  const { taskId, scope, edits } = report;
  const blocks = [
    [`${paint('bold', oneLine(taskId))}  ${verdictLine(report)}`],
    scope
      ? fileLines(scope, edits)
      : labelled(
          'Changed',
          edits.map(({ path }) => oneLine(path)),
        ),
    ...(scope?.intents ?? []).map(intentLines),
  ];
  print(blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n'));
}

function verdictLine({ verdict, scope }: ScopeReport): string {
  if (verdict === 'unrecorded') return `${paint('yellow', 'nothing to judge')}: no step or change is recorded`;
  if (!scope) return `${paint('yellow', 'undeclared')}: no scope was stated, so this is neither a pass nor a violation`;
  const outcome = scope.is_compliant
    ? paint('green', 'in scope')
    : `${paint('red', 'strayed')}: ${counted(scope.files_unexpected.length, 'unexpected file')}`;
  return `${outcome}, score ${percent(scope.adherence_score)}${scope.self_reported ? ' (self-reported)' : ''}`;
}

function fileLines(scope: TaskScope, edits: readonly FirstEdit[]): string[] {
  const flagged = new Set([...scope.files_unexpected, ...scope.files_allowed]);
  const unexpected = edits
    .filter(({ path }) => scope.files_unexpected.includes(path))
    .map(({ path, agent_id, changed_at, ambiguous_with }) => [
      paint('red', oneLine(path)),
      oneLine([agent_id ?? [], ambiguous_with].flat().join(' or ')),
      minuteOf(changed_at),
      scope.files_late.includes(path) ? 'declared only afterwards' : '',
    ]);
  return [
    ...labelled('Unexpected', unexpected.length > 0 ? table(unexpected).split('\n') : []),
    ...labelled('In scope', scope.files_actual.filter((path) => !flagged.has(path)).map(oneLine)),
    ...labelled('Allowed', scope.files_allowed.map(oneLine)),
    ...labelled('Missing', scope.files_missing.map(oneLine)),
  ];
}

function intentLines(intent: Intent): string[] {
  const when = intent.declared_at ? `, ${minuteOf(intent.declared_at)}` : '';
  return labelled(intent.widened ? 'Widened' : 'Declared', [
    `by ${oneLine(intentOrigin(intent))}${when}`,
    ...wrapped(intent.files.join(', ')),
    ...wrapped(intent.words ?? '', 4).map((line) => paint('dim', `> ${line}`)),
  ]);
}
