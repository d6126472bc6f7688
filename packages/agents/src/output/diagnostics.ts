const FILE = String.raw`[\w@~./\\][^\s:(]*\.\w{1,6}`;

/** Each matches the first line of an error, and none of the lines that quote the source. */
const COMPILER_ERRORS = [
  // Go, go vet, golangci-lint, gcc, clang, flake8 and Ruff. A search's hit has no column.
  String.raw`(?:vet: )?${FILE}:\d+:\d+:(?: - )? ?(?!\s|warning|note)\S.*`,
  // TypeScript, mypy, javac, Pyright and markdownlint.
  String.raw`${FILE}\(\d+,\d+\): error .*`,
  String.raw` *${FILE}:\d+(?::\d+)?(?::| -)? error\b.*`,
  // Maven and Kotlin.
  String.raw`\[ERROR\] ${FILE}:\[\d+,\d+\] .*`,
  String.raw`e: \S+:\d+:\d+ .*`,
  // Biome.
  String.raw`${FILE}:\d+:\d+ (?:lint|parse)\S*`,
];
const COMPILER_ERROR = new RegExp(`^(?:${COMPILER_ERRORS.join('|')})`);
/** Rust and Ruff put the place on the next line. */
const PLACED_BELOW = /^(?:error(?:\[E\d+\])?:|[A-Z]{1,4}\d{3,4}) /;
const PLACE = /^ *--> (\S+)/;
/** ESLint puts the file above its errors. */
const FILE_ALONE = new RegExp(`^(?:[A-Z]:)?${FILE}$`);
const UNDER_FILE = /^ +(\d+:\d+) +error +(.*)/;

const TEST_ERROR =
  /^(?: +\w+_test\.go:\d+: \S|panic: |E {3,7}\w|\s*(?:[\w.]*(?:Error|Exception)|error): \S|\s+expect\(.*\)$|\[ERROR\] {3}\S)/;
const RUST_PANIC = /^thread '.*' (?:\(\d+\) )?panicked at (\S+):$/;

/** The first line of each error that a compiler or a linter printed. */
export function compilerErrors(lines: readonly string[]): string[] {
  const errors: string[] = [];
  let file = '';
  for (const [i, line] of lines.entries()) {
    const place = PLACED_BELOW.test(line) ? PLACE.exec(lines[i + 1] ?? '')?.[1] : undefined;
    const under = file ? UNDER_FILE.exec(line) : null;
    const error = place
      ? `${place}: ${line}`
      : under
        ? `${file}:${under[1]}: ${under[2]}`
        : COMPILER_ERROR.exec(line)?.[0];
    if (error) errors.push(error);
    else if (FILE_ALONE.test(line)) file = line;
  }
  return errors;
}

/** The first line of each failed assertion. */
export function testErrors(lines: readonly string[]): string[] {
  const errors: string[] = [];
  /** With `-v`, Go prints what a test logs before it says how the test ended. */
  let logged: string[] | null = null;
  for (const [i, line] of lines.entries()) {
    const panic = RUST_PANIC.exec(line)?.[1];
    if (panic) errors.push(`${panic}: ${lines[i + 1] ?? ''}`);
    else if (line.startsWith('=== RUN')) logged ??= [];
    else if (/^--- (?:PASS|SKIP|FAIL)/.test(line)) {
      if (line.startsWith('--- FAIL')) errors.push(...(logged ?? []));
      logged = null;
    } else if (TEST_ERROR.test(line) && !(line.startsWith('E ') && lines[i - 1]?.startsWith('E ')))
      (logged && !line.startsWith('panic') ? logged : errors).push(line.replace(/^(?:E |\[ERROR\])/, ''));
  }
  return errors;
}
