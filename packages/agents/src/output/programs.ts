import type { CheckKind } from '@throughline/core/records';
import { parseShell, type SimpleCommand } from '../commands/syntax.ts';
import { joinPath } from '../steps/roots.ts';

/** One program that a script runs, with the filters that its output is piped through. */
export interface Program {
  /** Its name without a folder, then its arguments. What only launches it, such as `env` or `npx`, is left out. */
  words: string[];
  command: SimpleCommand;
  filters: string[][];
  /** Where it ran, from the folder that the script started in. */
  folder: string | null;
  /** Whether the script can exit with 0 only if this program did. */
  vouched: boolean;
  /** Its filters got several runs in a row, of which the last says nothing of the others. */
  repeats: boolean;
}

const SKIPPED = /^(?:\w+=.*|!|\{|if|then|else|do|while|until)$/s;
const LAUNCHER =
  /^(?:env|time|nice|nohup|sudo|command|exec|g?timeout|xvfb-run|stdbuf|cross-env|dotenv|npx|pnpx|bunx|uvx|rtk|corepack)$/;
const LAUNCHING_VERB =
  /^(?:(?:uv|poetry|pipenv|pdm|hatch|rye|coverage) run|(?:mise|npm|pnpm|yarn|bundle|bun) (?:exec|x|dlx)|(?:python[\d.]*|py) -m|go tool)$/;
const OPTION_WITH_VALUE =
  /^(?:--filter|-F|-C|--dir|--cwd|--prefix|--workspace|--directory|--with|--project|workspace)$/;
const MOST_FILTERS = 10;
const FILTER = /^(?:head|tail|e?grep|rg|sed|awk)$/;
const SHELL = /^(?:ba|z|da)?sh$/;

const TESTS =
  /^(?:go test|gotestsum|cargo (?:\+\S+ )?(?:test|t|nextest run|llvm-cov)|py\.?test|unittest|vitest|jest|mocha|playwright test|bun test|(?:node|tsx) (?:-\S+ )*--test|tox|nox)(?: |$)/;
const BUILDS = /^(?:go build|cargo (?:\+\S+ )?(?:build|check)|tsc|vue-tsc|tsgo|mypy|pyright|javac|rustc)(?: |$)/;
const LINTS =
  /^(?:go vet|golangci-lint run|staticcheck|cargo (?:\+\S+ )?clippy|eslint|oxlint|biome (?:check|lint|ci)|ruff check|flake8|pylint)(?: |$)/;
const TASK_RUNNER = /^(?:g?make|mise|just|task|npm|pnpm|yarn|bun|turbo|nx|mvnw?|gradlew?)$/;
const NOT_A_TASK = /^(?:add|install|i|remove|uninstall|update|why|ls|list|view|info|use|tasks|help|outdated)$/;
const RUNS_NOTHING = /^(?:--help|-h|--version|--list|-list|--listTests|--collect-only|--no-run|--dry-run)$/;
const TASK_KINDS: [CheckKind, RegExp][] = [
  ['lint', /(?:^|[:_./-])(?:lint|vet|clippy)(?:$|[:_.-])/],
  ['build', /(?:^|[:_./-])(?:build|compile|assemble|type-?check|tsc)(?:$|[:_.-])/],
  ['test', /(?:^|[:_./-])(?:tests?|e2e)(?:$|[:_.-])|[a-z]Test$/],
];

/** The programs of a script, those inside `bash -c` included. */
export function programsOf(script: string): Program[] {
  const commands = parseShell(script);
  const vouchedFrom =
    commands.findLastIndex(({ joiner }, i) => joiner !== '&&' && joiner !== '|' && i < commands.length - 1) + 1;
  const programs: Program[] = [];
  let folder: string | null = null;
  /** Where each open subshell, brace group, loop or condition began among the programs. */
  const groups: number[] = [];
  for (const [i, command] of commands.entries()) {
    const first = command.words[0]?.text ?? '';
    if (/^(?:\{|do|if)$/.test(first) || command.joiner === '(') groups.push(programs.length);
    const words = launched(command.words.map(({ text }) => text));
    if (words[0] === 'cd' && words[1] && command.words.at(-1)?.literal) folder = joinPath(folder, words[1]);
    const filters = filtersAfter(commands, i);
    const vouched = i >= vouchedFrom && filters.length === 0 && command.joiner !== '&';
    const repeats = words.some((word) => /^(?:--workspaces|-ws)$/.test(word));
    const outer = { words, command, filters, folder, vouched, repeats };
    const inner = SHELL.test(words[0] ?? '') && /^-\w*c$/.test(words[1] ?? '') ? programsOf(words[2] ?? '') : null;
    for (const program of inner ?? [])
      programs.push({
        ...program,
        filters: [...program.filters, ...filters],
        folder: program.folder === null ? folder : joinPath(folder, program.folder),
        vouched: vouched && program.vouched,
      });
    if (!inner && words.length > 0) programs.push(outer);
    if (command.joiner !== ')' && !/^(?:\}|done|fi)$/.test(first)) continue;
    const shared = command.joiner === ')' ? filtersOfSubshell(commands, i) : filters;
    const start = groups.pop() ?? 0;
    for (const program of shared.length > 0 ? programs.slice(start) : []) {
      program.filters = [...program.filters, ...shared].slice(0, MOST_FILTERS);
      program.vouched = false;
      program.repeats ||= first === 'done';
    }
  }
  return programs;
}

const textsOf = (command: SimpleCommand | undefined): string[] => command?.words.map(({ text }) => text) ?? [];

function filtersAfter(commands: readonly SimpleCommand[], from: number): string[][] {
  const filters: string[][] = [];
  for (let at = from; commands[at]?.joiner.match(/^\|&?$/) && filters.length < MOST_FILTERS; at++)
    filters.push(textsOf(commands[at + 1]));
  return filters;
}

/** The parser keeps no operator that follows a parenthesis, so a filter that comes next is taken to be piped to. */
function filtersOfSubshell(commands: readonly SimpleCommand[], last: number): string[][] {
  const next = textsOf(commands[last + 1]);
  if (next.length === 0) return filtersAfter(commands, last + 1);
  return FILTER.test(next[0] ?? '') ? [next, ...filtersAfter(commands, last + 1)] : [];
}

function launched(given: readonly string[]): string[] {
  let at = 0;
  const afterOptions = (from: number): number => {
    let next = from;
    while (/^-|^workspace$|^\d+[smh]?$/.test(given[next] ?? ''))
      next += OPTION_WITH_VALUE.test(given[next] ?? '') ? 2 : 1;
    return next;
  };
  for (;;) {
    while (SKIPPED.test(given[at] ?? '')) at++;
    const name = (given[at] ?? '').replace(/^.*[/\\]|\.(?:exe|cmd|bat)$|(?<=.)@.*/g, '');
    const verb = /^(?:npm|pnpm|yarn)$/.test(name) ? afterOptions(at + 1) : at + 1;
    // A package manager also runs an installed program by its name.
    const direct = /^(?:pnpm|yarn)$/.test(name) && kindOfTool(given.slice(verb)) !== null;
    if (LAUNCHER.test(name)) at = afterOptions(at + 1);
    else if (LAUNCHING_VERB.test(`${name} ${given[verb]}`)) at = afterOptions(verb + 1);
    else if (direct) at = verb;
    else return name ? [name, ...given.slice(at + 1)] : [];
  }
}

function kindOfTool(words: readonly string[]): CheckKind | null {
  const start = words.slice(0, 5).join(' ');
  return TESTS.test(start) ? 'test' : BUILDS.test(start) ? 'build' : LINTS.test(start) ? 'lint' : null;
}

/** What a program checks, by its name. `any` is a task such as `make ci`, of which only the output tells. */
export function kindsOf({ words }: Program): (CheckKind | 'any')[] {
  const [name = '', ...rest] = words;
  if (rest.some((word) => RUNS_NOTHING.test(word))) return [];
  const tool = kindOfTool(words);
  if (tool) return [tool];
  const script = SHELL.test(name) ? rest[0] : name.endsWith('.sh') ? name : undefined;
  if (!script && !TASK_RUNNER.test(name)) return [];
  const own = rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
  const tasks = script
    ? [script.replace(/^.*\//, '')]
    : own.filter((word, i) => !/^-|=/.test(word) && !OPTION_WITH_VALUE.test(own[i - 1] ?? '') && own[i - 1] !== '-x');
  if (NOT_A_TASK.test(tasks[0] ?? '') && !/^(?:mvn|g?make)/.test(name)) return [];
  const kinds = tasks.flatMap((task) => TASK_KINDS.find(([, pattern]) => pattern.test(task))?.[0] ?? []);
  return [...new Set(kinds), 'any'];
}
