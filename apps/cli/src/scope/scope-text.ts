import {
  APART_REASONS,
  type BranchScope,
  type Intent,
  intentOrigin,
  type Judgement,
  percent,
} from '@throughline/core/scope';
import { counted } from '@throughline/core/text';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, minuteOf, wrapped } from '../shell/prose.ts';
import { table } from '../shell/table.ts';

export type Note = 'unrecorded' | 'self-reported' | null;

/** The scope of a task or a goal. `changed` is shown where none was declared. */
export function reportText(name: string, scope: Judgement | null, changed: readonly string[], note: Note): string {
  const blocks = [
    [`${paint('bold', oneLine(name))}  ${verdictLine(scope, note)}`],
    scope ? fileLines(scope) : labelled('Changed', changed.map(oneLine)),
    ...(scope?.intents ?? []).map(intentLines),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

/** Goals that declared nothing get a line each, since most do. */
export function branchText({ parts, unexplained }: BranchScope, base: string): string {
  const undeclared = parts.flatMap(({ title, changed, scope }) =>
    scope ? [] : `${oneLine(title)} ${paint('dim', `(${counted(changed.length, 'file')})`)}`,
  );
  const why = paint('dim', 'No scope was stated, so this is neither a pass nor a violation.');
  const blocks = [
    ...parts.flatMap(({ title, scope }) => (scope ? reportText(title, scope, [], null) : [])),
    labelled('Undeclared', undeclared.length > 0 ? [...undeclared, why] : []).join('\n'),
    labelled('No record', unexplained.map(oneLine)).join('\n'),
  ];
  return blocks.filter(Boolean).join('\n\n') || `HEAD changes nothing since ${oneLine(base)}.`;
}

function verdictLine(scope: Judgement | null, note: Note): string {
  if (note === 'unrecorded') return `${paint('yellow', 'nothing to judge')}: no step or change is recorded`;
  if (!scope) return `${paint('yellow', 'undeclared')}: no scope was stated, so this is neither a pass nor a violation`;
  if (scope.files_actual.length === 0) return `${paint('yellow', 'nothing changed')} under the declared scope`;
  const outcome = scope.is_compliant
    ? paint('green', 'in scope')
    : `${paint('red', 'strayed')}: ${counted(scope.files_unexpected.length, 'unexpected file')}`;
  const rest = scope.files_unjudged.length;
  return `${outcome}, score ${percent(scope.adherence_score)}${note ? ` (${note})` : ''}${rest > 0 ? `; ${counted(rest, 'file')} not judged` : ''}`;
}

function fileLines(scope: Judgement): string[] {
  const flagged = new Set([...scope.files_unexpected, ...scope.files_allowed]);
  const rows = (cells: string[][]): string[] => (cells.length > 0 ? table(cells).split('\n') : []);
  const unexpected = scope.strays.map(({ path, agent_id, changed_at, ambiguous_with, late }) => [
    paint('red', oneLine(path)),
    oneLine([agent_id ?? [], ambiguous_with].flat().join(' or ')),
    minuteOf(changed_at),
    late ? 'declared only afterwards' : '',
  ]);
  const apart = scope.apart.map(({ path, reason }) => [
    oneLine(path),
    reason === 'allowed' ? '' : paint('dim', APART_REASONS[reason]),
  ]);
  const unjudged = scope.files_unjudged.map(oneLine);
  const why = paint('dim', 'These were changed for another request, or for a to-do item that names no file.');
  return [
    ...labelled('Unexpected', rows(unexpected)),
    ...labelled('In scope', scope.files_actual.filter((path) => !flagged.has(path)).map(oneLine)),
    ...labelled('Allowed', rows(apart)),
    ...labelled('Missing', scope.files_missing.map(oneLine)),
    ...labelled('Not judged', unjudged.length > 0 ? [...unjudged, why] : []),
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
