import type { Program } from './programs.ts';
import type { Report } from './runners.ts';

const PASSES_ALL = /^(?:tee|cat)$/;
/** A client trims blank lines from both ends, and `head` had counted them. */
const TRIMMED_LINES = 3;
const GREP_OPTION_WITH_NUMBER = /^-[ABC]$/;
/** With these, a grep stops early, or prints less than the line. */
const GREP_WITHHOLDS = /^-[a-zA-Z]*[mocql]|^--(?:max-count|only-matching|count|quiet)/;
/** These report package by package, so a run that was killed looks like a shorter one that passed. */
const NEVER_CLOSES = /^(?:go|cargo)$/;
const NAMES_RUNNER = /^(go|cargo|pytest|vitest|jest|playwright|mocha|unittest)$|^(bun) test\b/;

/** Whether a failure could be missing from what came through a program's filters. Every runner ends on its verdict. */
export function mayHideFailure(program: Program, lineCount: number, reports: readonly Report[] = []): boolean {
  const { filters, command, repeats } = program;
  if (command.redirects.some(({ operator }) => /^[1&]?>[>|]?$/.test(operator))) return true;
  const isTimed = command.words.some(({ text }) => /^g?timeout$/.test(text));
  if (isTimed && !program.vouched && reports.some(({ name }) => NEVER_CLOSES.test(name))) return true;
  return filters.some(([name = '', ...rest], i) => {
    if (/^(?:e?grep|rg)$/.test(name))
      return reports.length === 0 || !reports.every(({ alarms }) => alarms.some((line) => letsThrough(rest, line)));
    if (name !== 'head' && name !== 'tail') return !PASSES_ALL.test(name);
    if (name === 'tail' && !repeats) return reports.some(({ beheaded }) => beheaded);
    // After another filter, the lines that are left don't tell whether the limit was reached.
    if (filters.slice(i + 1).some(([next = '']) => !PASSES_ALL.test(next))) return true;
    const given = rest.join(' ');
    return /-c|--bytes|-n ?-/.test(given) || lineCount + TRIMMED_LINES >= Number(/\d+/.exec(given)?.[0] ?? 10);
  });
}

/** A pattern is only searched for its words, since one that is run could run away. */
function letsThrough(given: readonly string[], line: string): boolean {
  const options = given.filter((word) => word.startsWith('-') && !/^--- |\|/.test(word));
  if (options.some((word) => GREP_WITHHOLDS.test(word))) return false;
  const has = (letter: string): boolean => options.some((word) => /^-\w+$/.test(word) && word.includes(letter));
  const folded = (text: string): string => (has('i') ? text.toLowerCase() : text);
  const matches = given
    .filter((word, i) => !options.includes(word) && !GREP_OPTION_WITH_NUMBER.test(given[i - 1] ?? ''))
    .flatMap((pattern) => pattern.split('|'))
    .map((choice) => folded(choice.replace(/\\[a-z]|\[.*?\]/g, ' ')).match(/[\w:=?-]+/g))
    .some((words) => words?.every((word) => folded(line).includes(word)));
  return has('v') || options.includes('--invert-match') ? !matches : matches;
}

/** Whether each test command of a script has a report of its own. One that crashed has none, and another's pass isn't its. */
export function isEachReported(testers: readonly Program[], reports: readonly Report[]): boolean {
  const left = new Map(reports.map(({ name, closings }) => [name, closings]));
  let unnamed = 0;
  for (const { words, vouched } of testers) {
    if (vouched) continue;
    const [, tool = '', bun = ''] = NAMES_RUNNER.exec(words[0] === 'bun' ? words.join(' ') : (words[0] ?? '')) ?? [];
    const name = tool || bun;
    if (!name) unnamed++;
    else if (!left.get(name)) return false;
    else left.set(name, (left.get(name) ?? 0) - 1);
  }
  return unnamed <= [...left.values()].reduce((sum, count) => sum + count, 0);
}
