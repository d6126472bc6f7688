import type { RecordedResults } from '../evidence/index.ts';
import type { TestRun } from '../queries/index.ts';
import { lastRuns, openFailures, verdictOf } from '../review/index.ts';
import { gist } from '../text/index.ts';
import type { Facts } from './facts.ts';
import { code, command, firstItems, text } from './markdown.ts';
import type { TestResult } from './test-results.ts';

const MOST_FAILURES = 10;
const MOST_RUNS = 3;

export function testsSection({ tests, tasks, runs, notes }: Facts, most: number): string[] {
  const given = tests.map((result) => resultLines(result, Math.min(most, MOST_FAILURES)));
  const recorded = tasks.flatMap(({ id, results }) => (results ? recordedLines(id, results, most).join('\n') : []));
  const remarks = notes.filter(({ kind }) => kind === 'edited_after_tests' || kind === 'test_weakened');
  const warnings = remarks.slice(0, Math.min(most, MOST_FAILURES)).map((note) => `**Note:** ${text(note.text)}`);
  const blocks = [
    firstItems(given, most).join('\n'),
    runLines(runs, most),
    ...warnings,
    ...recorded.slice(0, most),
  ].filter(Boolean);
  const left =
    recorded.length > most ? [`_The evidence of ${recorded.length - most} more tasks is left out for length._`] : [];
  return ['### Test Results', ...(blocks.length > 0 ? blocks : ['Test results were not recorded.']), ...left];
}

/** The last run, and those before it that still tell something: a failure that came before its runner's pass has been seen to. */
function runLines(runs: readonly TestRun[], most: number): string {
  const lastPass = runs.findLastIndex(({ status }) => status === 'passed');
  const telling = lastRuns(runs).filter(
    (run) =>
      run.status === 'passed' || (runs.indexOf(run) > lastPass && (run.status === 'failed' || run === runs.at(-1))),
  );
  const shown = new Set([...openFailures(runs), ...telling.slice(-Math.min(most, MOST_RUNS))]);
  const items = runs
    .filter((run) => shown.has(run))
    .map((run) => {
      const verdict = run.status === 'failed' ? `**${verdictOf(run)}**` : verdictOf(run);
      const failing = firstItems(run.failing.map(text), Math.min(most, MOST_FAILURES), '  ');
      return [`- ${command(gist(run.command, 120))}: ${verdict}`, ...failing].join('\n');
    });
  const which = runs.length > items.length ? `, the last of ${runs.length}` : '';
  return items.length > 0 ? [`The agent's own runs${which}, as their output reported them:`, ...items].join('\n') : '';
}

function resultLines({ name, passed, total, skipped, failures }: TestResult, most: number): string {
  const failed = total - passed - skipped;
  const notes = [
    failed > 0 && `**${failed} failed**`,
    skipped > 0 && `${skipped} skipped`,
    total === 0 && 'no tests ran',
  ];
  const label = /^[a-z]+$/.test(name) ? name.charAt(0).toUpperCase() + name.slice(1) : name;
  const note = notes.some(Boolean) ? ` (${notes.filter(Boolean).join(', ')})` : '';
  return [`${text(label)}: ${passed}/${total}${note}`, ...firstItems(failures.map(text), most, '  ')].join('\n');
}

function recordedLines(taskId: string, results: RecordedResults, most: number): string[] {
  const gate = ({ gateId, status, detail }: RecordedResults['gates'][number]): string =>
    `${text(gateId)}: ${status === 'pass' ? status : `**${status}**`}${detail ? ` (${text(detail)})` : ''}`;
  const findings = results.findings.filter(({ severity }) => severity !== 'WARNING');
  const cycles = results.tests.filter(({ passed }) => passed).length;
  const items = [
    ...results.gates.map(gate),
    ...results.earlierGates.map((each) => `${gate(each)}, in an earlier run`),
    ...(results.tests.length > 0 ? [`TDD cycles: ${cycles}/${results.tests.length}`] : []),
    ...results.origins.map((note) => text(note.text)),
    ...findings.map(
      ({ severity, file, line, cause }) => `**${severity}** ${code(line ? `${file}:${line}` : file)}: ${text(cause)}`,
    ),
  ];
  const verdict = `${results.passed ? 'passed' : '**not passed**'}, ${results.status.toLowerCase()}`;
  return [`Recorded evidence for ${text(taskId)}: ${verdict}.`, ...firstItems(items, most)];
}
