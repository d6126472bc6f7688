import { baseName } from '../paths/index.ts';
import { counted } from '../text/index.ts';
import { type Finding, finding, type Severity } from './findings.ts';
import { grouped } from './records.ts';
import type { Slice } from './trail.ts';

const DEFAULT_REWORK_BUDGET = 3;
/** Scores are often rounded, or cut, to whole per cent. */
const SCORE_TOLERANCE = 1;

/** Where the records of a slice's work disagree with themselves or with each other. */
export function consistencyFindings(slice: Slice): Finding[] {
  return [
    ...numberingFindings(slice),
    ...slice.cycles.flatMap(cycleFindings),
    ...slice.reviews.flatMap(reviewFindings),
    ...slice.mutations.flatMap(mutationFindings),
    ...[...slice.files, ...slice.escalations].flatMap((file) => {
      if (!file.present || !file.data || !('slice_id' in file.data)) return [];
      const { slice_id, unknown_commits, unread_values } = file.data;
      const foreign = slice_id !== null && slice_id !== slice.id;
      return [
        ...(foreign
          ? [finding('slice_mismatch', file, `It names the slice ${slice_id}, but lies in ${slice.id}.`)]
          : []),
        ...unread_values.map((value) =>
          finding('unreadable', file, `Its ${value} can't be read, so it was not checked.`, 'WARNING'),
        ),
        ...unknown_commits.map((commit) => finding('unknown_commit', file, `Git doesn't know the commit ${commit}.`)),
      ];
    }),
  ];
}

function numberingFindings(slice: Slice): Finding[] {
  const findings: Finding[] = [];
  const check = (
    noun: string,
    items: readonly { number: number | null; path: string }[],
    firstMissing?: Severity,
  ): void => {
    let expected = 1;
    for (const { number, path } of items.toSorted((a, b) => (a.number ?? 0) - (b.number ?? 0))) {
      if (number !== null && number > expected) {
        const lost = number === expected + 1 ? `${noun} ${expected} is` : `${noun}s ${expected} to ${number - 1} are`;
        const severity = expected === 1 ? firstMissing : undefined;
        findings.push(finding('numbering_gap', { path }, `Before ${noun} ${number}, ${lost} missing.`, severity));
      } else if (number !== null && number < expected) {
        findings.push(finding('attempt_rewritten', { path }, `There is more than one ${noun} ${number}.`));
      }
      expected = (number ?? expected) + 1;
    }
  };
  for (const [noun, files] of [
    ['cycle', slice.cycles],
    ['CI run', slice.ciRuns],
  ] as const) {
    check(
      noun,
      files.map(({ data, path }) => ({ number: data.number, path })),
    );
    for (const file of files) {
      const named = /^(?:cycle|run)[-_]?(\d+)\.json$/i.exec(baseName(file.path))?.[1];
      if (named && Number(named) !== file.data.number)
        findings.push(
          finding(
            'count_mismatch',
            file,
            `Its name says ${noun} ${Number(named)}, but it holds ${noun} ${file.data.number}.`,
          ),
        );
    }
  }
  // A file that keeps only the newest attempt follows the schema, so that is no more than a warning.
  check('review attempt', slice.reviews, 'WARNING');
  check('mutation attempt', slice.mutations, 'WARNING');
  const budget = slice.config?.rework_budget ?? DEFAULT_REWORK_BUDGET;
  for (const [gate, entries] of grouped(slice.rework, (entry) => entry.gate)) {
    check(`${gate} rework attempt`, entries);
    const over = entries[budget];
    if (over)
      findings.push(
        finding(
          'budget_exceeded',
          over,
          `The ${gate} gate took ${entries.length} rework attempts, and the budget is ${budget}.`,
        ),
      );
  }
  return findings;
}

function cycleFindings(cycle: Slice['cycles'][number]): Finding[] {
  const { number, red, green, test_count } = cycle.data;
  const findings: Finding[] = [];
  if (green && red === false)
    findings.push(
      finding('green_without_red', cycle, `Cycle ${number} has a green phase, but shows no failing test before it.`),
    );
  if (test_count === 0) findings.push(finding('count_mismatch', cycle, `Cycle ${number} ran no unit test.`, 'WARNING'));
  return findings;
}

function reviewFindings(review: Slice['reviews'][number]): Finding[] {
  return review.stages.flatMap(({ name, passed, checked, met, open_critical }) => {
    const findings: Finding[] = [];
    if (review.passed && passed === false)
      findings.push(finding('verdict_mismatch', review, `The review is approved, but its stage ${name} failed.`));
    if (review.passed && passed === null)
      findings.push(finding('unreadable', review, `The stage ${name} has no verdict that can be read.`, 'WARNING'));
    if (passed && open_critical > 0)
      findings.push(
        finding(
          'verdict_mismatch',
          review,
          `The stage ${name} passes with ${counted(open_critical, 'open critical finding')}.`,
        ),
      );
    if (checked === null || met === null) return findings;
    if (met > checked)
      findings.push(finding('count_mismatch', review, `In ${name}, ${met} criteria passed of ${checked} checked.`));
    if (met < checked && passed)
      findings.push(
        finding('verdict_mismatch', review, `The stage ${name} passes with ${met} of ${checked} criteria met.`),
      );
    return findings;
  });
}

function mutationFindings(run: Slice['mutations'][number]): Finding[] {
  const { total, killed, survived, excluded, score, survivors_listed, passed } = run;
  const timedOut = run.timed_out ?? 0;
  const findings: Finding[] = [];
  const miscount = (cause: string, severity?: Severity): void => {
    findings.push(finding('count_mismatch', run, cause, severity));
  };
  if (total !== null && killed !== null) {
    // Tools differ on whether timeouts count as killed, and on whether excluded mutants count in the total.
    const extras = [0, timedOut, excluded, timedOut + excluded];
    if (survived !== null && !extras.some((extra) => killed + survived + extra === total))
      miscount(
        `${killed} killed, ${survived} survived and ${timedOut} timed out don't add up to ${counted(total, 'mutant')}.`,
      );
    const scores = [killed, killed + timedOut].flatMap((caught) =>
      extras.map((extra) => (caught / (total - extra)) * 100),
    );
    if (score !== null && total > 0 && !scores.some((exact) => Math.abs(exact - score) < SCORE_TOLERANCE))
      miscount(`The score is ${score}%, but ${killed} of ${total} is ${Number(((killed / total) * 100).toFixed(1))}%.`);
  }
  if (survived !== null && survivors_listed !== null && survivors_listed !== survived) {
    const severity = survivors_listed < survived ? 'WARNING' : undefined;
    miscount(`It counts ${counted(survived, 'survivor')}, but lists ${survivors_listed}.`, severity);
  }
  if (passed && (survived || (survived === null && score !== null && score < 100)))
    findings.push(finding('verdict_mismatch', run, 'The verdict is a pass, but not every mutant was killed.'));
  return findings;
}
