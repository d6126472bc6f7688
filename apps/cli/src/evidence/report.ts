import type {
  Audit,
  Finding,
  GateResult,
  RepositoryAudit,
  SliceSummary,
  ThinkingMetric,
  ThinkingReport,
} from '@throughline/core/evidence';
import type { OriginNote } from '@throughline/core/origins';
import { counted } from '@throughline/core/text';
import { oneLine, paint } from '../shell/output.ts';
import { table } from '../shell/table.ts';

const FINDINGS_SHOWN = 50;
const WITHOUT_EVIDENCE_SHOWN = 10;

const METRIC_LABELS: Record<ThinkingMetric['name'], string> = {
  thoughtCount: 'Thought count',
  stageDistribution: 'Stages',
  branchBudget: 'Exploration',
  sessionExported: 'Exported',
  sessionTiming: 'Time taken',
  tagsPresent: 'Tags',
  axiomsUsed: 'Axioms used',
  assumptionsChallenged: 'Assumptions challenged',
  beadLinkage: 'Tagged with the task',
};

const GOOD = ['COMPLETE', 'passed', 'pass', 'good'];
const BAD = ['MISSING', 'failed', 'fail', 'fault', 'missing', 'violation'];

function judged(word: string): string {
  return paint(GOOD.includes(word) ? 'green' : BAD.includes(word) ? 'red' : 'yellow', word);
}

export function section(heading: string, rows: readonly (readonly string[])[]): string[] {
  return rows.length === 0 ? [] : [`${paint('bold', heading)}\n${table(rows, '  ')}`];
}

export function verdict({ status, passed, gatesPassed, findings }: Audit): string {
  if (status === 'MISSING') return '';
  const failed = gatesPassed === false || findings.some(({ severity }) => severity === 'VIOLATION');
  return judged(passed ? 'passed' : failed ? 'failed' : 'not passed');
}

function gateRow({ gateId, status, detail, elapsedSeconds, timestamp, invocation }: GateResult): string[] {
  const took = elapsedSeconds === null ? null : `${elapsedSeconds} s`;
  const when = timestamp ? `${timestamp.slice(0, 10)} ${timestamp.slice(11, 19)} UTC` : '';
  return [
    judged(status),
    oneLine(gateId),
    oneLine([detail, took].filter(Boolean).join(', ')),
    when,
    paint('dim', oneLine(invocation ?? '')),
  ];
}

function thinkingSection({ file, metrics }: ThinkingReport): string[] {
  const known = metrics.some(({ name, value }) => name === 'sessionExported' && value);
  const rows = metrics.map(({ name, signal, detail }) => [judged(signal), METRIC_LABELS[name], oneLine(detail)]);
  return section(
    `Thinking: ${oneLine(file)}`,
    known ? rows : [[judged('missing'), 'It could not be read, so its metrics are unknown.']],
  );
}

export function findingsSection(findings: readonly Finding[]): string[] {
  const rows = findings.slice(0, FINDINGS_SHOWN).flatMap(({ severity, file, line, cause }) => [
    [judged(severity.toLowerCase()), oneLine(cause)],
    ['', paint('dim', `${oneLine(file)}${line === null ? '' : `:${line}`}`)],
  ]);
  const hidden = findings.length - FINDINGS_SHOWN;
  return section('Findings', hidden > 0 ? [...rows, ['', `${hidden} more are in --json.`]] : rows);
}

function reviewSection({ attempt, findings }: SliceSummary['attempts'][number]): string[] {
  const rows = findings.slice(0, FINDINGS_SHOWN).flatMap(({ text, stage, severity, path, line }) => {
    const where = [stage, path && line ? `${path}:${line}` : path].filter(Boolean).join(', ');
    return [[oneLine(severity ?? ''), oneLine(text)], ...(where ? [['', paint('dim', oneLine(where))]] : [])];
  });
  const hidden = findings.length - FINDINGS_SHOWN;
  return section(`Review ${attempt} failed`, hidden > 0 ? [...rows, ['', `${hidden} more are in --json.`]] : rows);
}

function originRow({ type, text }: OriginNote): string[] {
  return [paint(type === 'disputed' ? 'yellow' : 'dim', oneLine(text))];
}

export function taskReport(audit: Audit): string {
  const { taskId, status, slice, gates, earlierGates, thinking, findings, gateRunCount, workflows } = audit;
  const heading = `${paint('bold', oneLine(taskId))}  ${judged(status)}  ${verdict(audit)}`.trimEnd();
  const runs = gates.filter(({ source }) => source === 'receipt');
  const sliceFacts = slice && [
    slice.description,
    `${counted(slice.cycleCount, 'cycle')}, ${counted(slice.rework.length, 'rework attempt')}`,
    slice.mergeCommit && `Merged as ${slice.mergeCommit}`,
    slice.escalationReason,
  ];
  return [
    heading,
    ...(status === 'MISSING'
      ? ['No gate run, manifest, thinking export or trail is recorded for it. `throughline audit` lists the tasks.']
      : []),
    ...section(`Latest batch, of ${counted(gateRunCount, 'gate run')} in all`, runs.map(gateRow)),
    ...section('Not run in the latest batch', earlierGates.map(gateRow)),
    ...section(
      `Slice: ${oneLine(slice?.state ?? '')}`,
      sliceFacts?.flatMap((fact) => (fact ? [[oneLine(fact)]] : [])) ?? [],
    ),
    ...section('Slice gates', gates.filter(({ source }) => source === 'trail').map(gateRow)),
    ...(slice?.attempts.flatMap(reviewSection) ?? []),
    ...thinking.flatMap(thinkingSection),
    ...(runs.length > 0 && workflows.length + thinking.length === 0
      ? [paint('dim', 'There is no manifest and no thinking export, so nothing shows how it was thought through.')]
      : []),
    ...findingsSection(findings),
    ...section('Origins', audit.origins.map(originRow)),
  ].join('\n\n');
}

export function repositoryReport({ tasks, findings }: RepositoryAudit): string {
  if (tasks.length + findings.length === 0)
    return 'No evidence is recorded. Record a gate with `throughline gate`, or read files with `throughline import`.';
  const without = tasks.filter(({ status }) => status === 'MISSING');
  const rows = [...tasks.filter(({ status }) => status !== 'MISSING'), ...without.slice(0, WITHOUT_EVIDENCE_SHOWN)].map(
    (audit) => [
      oneLine(audit.taskId),
      judged(audit.status),
      verdict(audit),
      audit.gates.length > 0
        ? `${audit.gates.filter(({ status }) => status === 'pass').length}/${audit.gates.length}`
        : '',
      String(audit.thinking.length || ''),
      String(audit.findings.length || ''),
    ],
  );
  const hidden = without.length - WITHOUT_EVIDENCE_SHOWN;
  return [
    table([['Task', 'Evidence', 'Result', 'Gates', 'Thinking', 'Findings'].map((name) => paint('dim', name)), ...rows]),
    ...(hidden > 0 ? [`${counted(hidden, 'more task')} without evidence are in --json.`] : []),
    ...findingsSection(findings),
    ...section(
      'Origins',
      tasks
        .flatMap(({ taskId, origins }) => origins.map((note) => [oneLine(taskId), ...originRow(note)]))
        .slice(0, FINDINGS_SHOWN),
    ),
  ].join('\n\n');
}
