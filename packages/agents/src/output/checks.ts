import type { Check, CheckKind } from '@throughline/core/records';
import { commandOutline } from '../commands/outline.ts';
import type { CallOutcome } from '../steps/model.ts';
import { compilerErrors, testErrors } from './diagnostics.ts';
import { isEachReported, mayHideFailure } from './hidden.ts';
import { isCutByClient, linesOf } from './printed.ts';
import { kindsOf, type Program } from './programs.ts';
import { RUNNERS, type Verdict } from './runners.ts';

/** A script that has ended, or been left running. */
export interface Ran {
  programs: readonly Program[];
  output: string;
  outcome: CallOutcome;
  /** False where it was interrupted or is still running, so that more output could have come. */
  ended: boolean;
}

export type Finding = Omit<Check, 'call_id' | 'started_by' | 'outside'> & { folder: string | null };

/** A task that failed for a reason of its own, such as too little coverage, or a later package that didn't start. */
const TASK_FAILED =
  /^(?:g?make(?:\[\d+\])?: \*\*\*|ERROR task failed|npm (?:ERR!|error) |\s?(?:ELIFECYCLE|ERR_PNPM_)|error Command failed|error: script |(?:\[INFO\] )?BUILD FAIL|error: could not compile|Jest: .*threshold|ERROR: Coverage for |FAIL Required test coverage|Command timed out|Killed|Terminated|signal: )/m;
const FOUND_NOTHING =
  /^(?:0 issues\.|All checks passed!|Success: no issues|BUILD SUCCESSFUL|\[INFO\] BUILD SUCCESS| +Finished .*target)/m;
/** Their hits look like a compiler's errors, and are source code. */
const SEARCHES_WITH_COLUMNS = /^--(?:column|vimgrep)$/;
/** Every compiler's error gives a line's number, or points to a file. */
const NAMES_PLACE = /[:(]\[?\d|--> /;
const UNCOUNTED = { runner: null, passed: null, failed: null, skipped: null, failing: [] };

/** The verdicts in a script's output: at most one for its tests, and one for its compilers and linters. */
export function checksOf(ran: Ran): Finding[] {
  const checkers = ran.programs.map((program) => ({ program, kinds: kindsOf(program) }));
  const named = (kind: CheckKind | 'any'): Program[] =>
    checkers.flatMap(({ program, kinds }) => (kinds.includes(kind) ? program : []));
  if (checkers.every(({ kinds }) => kinds.length === 0)) return [];

  const lines = linesOf(ran.output);
  const text = lines.join('\n');
  const searches = ran.programs.some(({ words }) => words.some((word) => SEARCHES_WITH_COLUMNS.test(word)));
  const errors = searches || !NAMES_PLACE.test(text) ? [] : compilerErrors(lines);
  const mayTest = named('test').length + named('any').length > 0;
  const verdicts = (mayTest ? RUNNERS : []).flatMap(({ name, alarms, read }) => {
    const verdict = read(text);
    return verdict ? { name, alarms, ...verdict } : [];
  });
  const testers = named('test').length > 0 || verdicts.length === 0 ? named('test') : named('any');
  const tools = [...new Set([...named('build'), ...named('lint')])];
  const compilers = tools.length + testers.length > 0 ? tools : named('any');

  const findings: Finding[] = [];
  const troubled = ran.outcome === 'failed' || TASK_FAILED.test(text);
  const whole = ran.ended && !isCutByClient(ran.output);
  const compilerFailed = compilers.length > 0 && errors.length > 0;
  if (compilers.length > 0) {
    const silent = text.trim() === '' && !compilers.some((program) => mayHideFailure(program, 0));
    const vouched = ran.outcome === 'succeeded' && compilers.every((program) => program.vouched);
    const clean = whole && !troubled && (vouched || silent || (compilers.length === 1 && FOUND_NOTHING.test(text)));
    const kind = named('lint').length > 0 ? 'lint' : 'build';
    if (compilerFailed || (clean && tools.length > 0))
      findings.push({ kind, status: compilerFailed ? 'failed' : 'passed', errors, ...UNCOUNTED, ...placed(compilers) });
  }
  // Tests behind a compiler that failed, as in `tsc && vitest`, never started.
  if (testers.length === 0 || (compilerFailed && verdicts.length === 0)) return findings;

  const failed = verdicts.some((verdict) => verdict.failed) || (errors.length > 0 && verdicts.length === 0);
  const lineCount = Math.max(1, lines.findLastIndex((line) => line !== '') + 1);
  const passed =
    verdicts.some(({ concluded }) => concluded) &&
    whole &&
    (!troubled || compilerFailed) &&
    isEachReported(named('test'), verdicts) &&
    !testers.some((program) => mayHideFailure(program, lineCount, verdicts));
  const isFiltered = !whole || testers.some(({ filters }) => filters.length > 0);
  findings.push({
    kind: 'test',
    ...placed(testers),
    runner: verdicts[0]?.name ?? null,
    status: failed ? 'failed' : passed ? 'passed' : 'unknown',
    // Go prints no total, so what a filter let through can't be counted.
    ...countsOf(isFiltered && verdicts[0]?.name === 'go' ? [] : verdicts),
    failing: verdicts.flatMap(({ failing }) => failing),
    errors: failed ? [...(compilerFailed ? [] : errors), ...testErrors(lines)] : [],
  });
  return findings;
}

function placed(programs: readonly Program[]): Pick<Finding, 'command' | 'folder'> {
  const commands = programs.map(({ command }) => command.words.map(({ written }) => written).join(' '));
  return { command: commandOutline([...new Set(commands)].join('; ')), folder: programs[0]?.folder ?? null };
}

function countsOf(verdicts: readonly Verdict[]): Pick<Check, 'passed' | 'failed' | 'skipped'> {
  const counted = verdicts.flatMap(({ counts }) => counts ?? []);
  const sum = (key: 'passed' | 'failed' | 'skipped'): number | null =>
    counted.length > 0
      ? Math.min(
          counted.reduce((total, counts) => total + counts[key], 0),
          2 ** 31 - 1,
        )
      : null;
  return { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') };
}
