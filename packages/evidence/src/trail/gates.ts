import type { Attempt, CiRun, Json, ReviewAttempt, ReviewFinding } from '@throughline/core/records';
import { asWord, Fields, required, Unreadable } from '../files/index.ts';
import { ordinal, type Reader, type ReadingInput, verdictOf } from './reading.ts';

/** The attempts in a review or mutation file, oldest first, in any of the ways in which pipelines keep several. */
export function attemptsIn(value: Json): Fields[] {
  if (Array.isArray(value)) return isStageList(value) ? [new Fields({ stages: value })] : value.map(Fields.require);
  const file = Fields.require(value);
  if (Array.isArray(file.get('attempts'))) return file.list('attempts').map(Fields.require);
  const { previous_attempts: _, ...latest } = file.raw;
  return [...file.list('previous_attempts').map(Fields.require), new Fields(latest)];
}

function isStageList(items: readonly Json[]): boolean {
  return items.some((item) => new Fields(item).has('stage'));
}

function readAttempts<A>(
  { value, numberInName }: ReadingInput,
  read: (attempt: Fields) => A & Pick<Attempt, 'passed'>,
): { content: { attempts: (A & Attempt)[] }; timestamp: string | null; parts: Record<string, Json> } {
  const all = attemptsIn(value);
  if (all.length === 0) throw new Unreadable('It holds no attempt.');
  const parts: Record<string, Json> = {};
  const attempts = all.map((attempt, i) => {
    const number = ordinal(attempt.number('attempt')) ?? (all.length > 1 ? i + 1 : ordinal(numberInName));
    parts[`attempt ${number ?? 1}`] ??= attempt.raw;
    return { ...read(attempt), number, timestamp: attempt.time('timestamp') };
  });
  return { content: { attempts }, timestamp: attempts.at(-1)?.timestamp ?? null, parts };
}

function isOpenCritical(finding: Fields): boolean {
  return (
    finding.word('severity') === 'critical' && /^(|open|noted|unresolved|pending)$/.test(finding.word('status') ?? '')
  );
}

function stagesIn(review: Fields): [name: string, stage: Fields][] {
  const listed = Object.values(review.raw).find((value) => Array.isArray(value) && isStageList(value));
  const named = review.object('stages');
  const stages: [string, Fields][] = Array.isArray(listed)
    ? listed
        .map((stage) => new Fields(stage))
        .flatMap((stage) => (stage.has('stage') ? [[stage.text('stage') ?? 'unnamed', stage]] : []))
    : named
        .keys()
        .map((name) => [
          name,
          typeof named.get(name) === 'string' ? new Fields({ verdict: named.text(name) }) : named.object(name),
        ]);
  return stages.map(([name, stage]) => [asWord(name), stage]);
}

function stagesOf(review: Fields): ReviewAttempt['stages'] {
  return stagesIn(review).map(([name, stage]) => ({
    name,
    passed: verdictOf(stage, 'verdict'),
    checked: stage.number('criteria_checked'),
    met: stage.number('criteria_passed'),
    open_critical: stage.objects('findings').filter(isOpenCritical).length,
  }));
}

function findingsIn(holder: Fields, list: string, stage: string | null): ReviewFinding[] {
  return holder.list(list).flatMap((item) => {
    const finding = new Fields(typeof item === 'string' ? { description: item } : item);
    const text = finding.text('description', 'message', 'summary', 'finding', 'title');
    const [severity, path, line] = [finding.word('severity'), finding.text('file', 'path'), finding.number('line')];
    return text === null ? [] : { stage, severity, path, line: ordinal(line), text };
  });
}

/** A required change often repeats a finding. */
function findingsOf(review: Fields): ReviewFinding[] {
  const found = [
    ...stagesIn(review).flatMap(([name, stage]) => findingsIn(stage, 'findings', name)),
    ...findingsIn(review, 'findings', null),
  ];
  const changes = findingsIn(review, 'required_changes', null);
  return [...found, ...changes.filter(({ text }) => !found.some((each) => each.text === text))];
}

export const readReview: Reader<'review'> = (input) =>
  readAttempts(input, (review) => {
    const stages = stagesOf(review);
    const names = ['overall', 'overall_verdict', 'verdict'];
    const byStages = stages.length > 0 ? stages.every(({ passed }) => passed) : null;
    const passed = required(review.has(...names) ? verdictOf(review, ...names) : byStages, 'overall verdict');
    const findings = passed && stages.every((stage) => stage.passed !== false) ? [] : findingsOf(review);
    return { stages, passed, ...(findings.length > 0 && { findings }) };
  });

export const readMutation: Reader<'mutation'> = (input) =>
  readAttempts(input, (run) => {
    const counts = run.has('results') ? run.object('results') : run;
    const [total, killed, survived] = [
      counts.number('total_mutants', 'total'),
      counts.number('killed'),
      counts.number('survived'),
    ];
    const written = counts.number('score');
    // A bare 0.95 is a share. So is a bare 1, unless the counts show that it means one per cent.
    const isShare =
      typeof counts.get('score') === 'number' &&
      written !== null &&
      written <= 1 &&
      (killed ?? 1) / (total || 1) > 0.02;
    const score = isShare ? written * 100 : written;
    const names = ['gate_verdict', 'verdict'];
    const byCounts = survived !== null ? survived === 0 : score !== null ? score >= 100 : null;
    return {
      passed: required(run.has(...names) ? verdictOf(run, ...names) : byCounts, 'verdict'),
      tool: run.text('tool'),
      total,
      killed,
      survived,
      timed_out: counts.number('timed_out', 'timeout'),
      excluded: ['unviable', 'skipped', 'equivalent'].reduce((sum, name) => sum + (counts.number(name) ?? 0), 0),
      score,
      survivors_listed: run.has('survivors') ? run.list('survivors').length : null,
    };
  });

export const readCiRun: Reader<'ci_run'> = ({ value, numberInName }) => {
  const run = Fields.require(value);
  const cancelled = /^cancell?ed$/.test(run.word('status') ?? '');
  const status: CiRun['status'] = cancelled
    ? 'cancelled'
    : required(verdictOf(run, 'status'), 'status')
      ? 'success'
      : 'failure';
  return {
    content: {
      number: required(ordinal(run.number('run_number') ?? numberInName), 'run_number'),
      status,
      run_id: run.text('pipeline_run_id', 'run_id'),
      url: run.text('url'),
      duration_seconds: run.number('duration_seconds', 'duration'),
      failure_type: run.word('failure_classification', 'failure_type'),
      failure_details: run.text('failure_details'),
    },
    timestamp: run.time('timestamp'),
    parts: { 'the run': value },
  };
};
