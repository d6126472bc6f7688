/** What a test runner's own lines say. A count that it doesn't print is null. */
export interface Verdict {
  failed: boolean;
  /** Whether the runner said that tests ran, and closed its report. */
  concluded: boolean;
  counts: Counts | null;
  failing: string[];
  /** How many reports it closed. */
  closings: number;
  /** The start of its summary is missing, where a failure may have stood. */
  beheaded?: boolean;
}

export type Report = Verdict & Omit<Runner, 'read'>;

export interface Counts {
  passed: number;
  failed: number;
  skipped: number;
}

interface Runner {
  name: string;
  /** Lines such as it prints on a failure. A filter that lets one of them through can't hide it. */
  alarms: string[];
  /** Null where the output isn't this runner's. */
  read(output: string): Verdict | null;
}

function all(output: string, pattern: RegExp): string[] {
  const found: string[] = [];
  // Not `matchAll`, which copies the pattern each time.
  for (let match = pattern.exec(output); match; match = pattern.exec(output))
    found.push((match.slice(1).find(Boolean) ?? match[0]).trim());
  return found;
}

/** Adds up summaries such as "1 failed | 2 passed", of which a workspace prints one for each package. */
function added(summaries: readonly string[]): Counts {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  for (const [, count, word = ''] of summaries.join(' ').matchAll(/\b(\d{1,9}) ([a-z]+)/g)) {
    if (/^(?:pass|flaky|xpassed)/.test(word)) counts.passed += Number(count);
    else if (/^(?:fail|error|cancelled)/.test(word)) counts.failed += Number(count);
    else if (/^(?:skip|ignored|todo|pending|xfailed|did|interrupted)/.test(word)) counts.skipped += Number(count);
  }
  return counts;
}

interface Patterns {
  summary: RegExp;
  alarms: string[];
  /** The first line of a summary that doesn't repeat its failures further down. */
  opening?: RegExp;
  failing: RegExp;
  /** A failure that the summary's counts leave out, such as a file that couldn't be loaded. */
  broken?: RegExp;
  /** What the output must hold, where the summary's lines alone could be another runner's or are slow to look for. */
  only?: RegExp;
  count?: (summaries: string[]) => Counts;
}

function summarising(name: string, patterns: Patterns): Runner {
  const { summary, alarms, opening, failing, broken, only, count = added } = patterns;
  return {
    name,
    alarms,
    read(output) {
      if (only && !only.test(output)) return null;
      const summaries = all(output, summary);
      const names = all(output, failing);
      const isBroken = broken?.test(output) ?? false;
      if (summaries.length + names.length === 0 && !isBroken) return null;
      const counts = summaries.length > 0 ? count(summaries) : null;
      // A test that failed and then passed on a retry is named, but the summary has the last word.
      const failed = isBroken || (counts ? counts.failed > 0 : names.length > 0);
      return {
        failed,
        concluded: (counts?.passed ?? 0) > 0,
        counts,
        failing: failed ? names : [],
        closings: summaries.filter((line) => /pass|Tests run/.test(line)).length,
        beheaded: opening?.test(output) === false,
      };
    },
  };
}

const go: Runner = {
  name: 'go',
  alarms: ['FAIL'],
  read(output) {
    if (!/^(?:ok |FAIL| *--- |panic: )/m.test(output)) return null;
    const packages = all(output, /^ok {1,2}\s+\S+\s+[\d(].*/gm);
    const broken = all(output, /^FAIL\s+(\S+)\s+(?:[\d.]+s$|\[\w+ failed\])/gm);
    const names = all(output, /^ *--- FAIL: (\S+)/gm);
    const top = (word: string): number => all(output, new RegExp(`^--- ${word}: `, 'gm')).length;
    const counts = { passed: top('PASS'), failed: top('FAIL'), skipped: top('SKIP') };
    const failed = names.length + broken.length > 0 || /^FAIL$|^panic: test timed out/m.test(output);
    if (!failed && packages.length + counts.passed + counts.skipped === 0) return null;
    const ran =
      packages.some((line) => !line.includes('[no tests to run]')) || (counts.passed > 0 && /^PASS$/m.test(output));
    const parents = new Set(names.map((name) => name.slice(0, Math.max(0, name.lastIndexOf('/')))));
    const leaves = names.filter((name) => !parents.has(name));
    return {
      failed,
      concluded: ran && (counts.passed > 0 || counts.skipped === 0 || packages.length > 1),
      // Only `-v` names the tests that pass.
      counts: /^=== RUN /m.test(output) ? counts : null,
      failing: leaves.length > 0 ? leaves : broken,
      closings: Math.max(packages.length, all(output, /^PASS$/gm).length),
    };
  },
};

const gradle: Runner = {
  name: 'gradle',
  alarms: ['BUILD FAILED in 1s'],
  read(output) {
    if (!/ FAILED|> Task | completed, /.test(output)) return null;
    const failing = all(output, /^(\S.* > .+) FAILED$/gm);
    const tasks = all(output, /^> Task \S*(?::test|[a-z]Test)(?: .*)?$/gm);
    const summaries = all(output, /^\d+ tests? completed, .*/gm);
    const failed = failing.length + summaries.length > 0 || tasks.some((line) => line.endsWith(' FAILED'));
    if (!failed && tasks.length === 0) return null;
    const counts = added(summaries);
    const total = summaries.reduce((sum, line) => sum + Number.parseInt(line, 10), 0);
    return {
      failed,
      concluded: /^BUILD SUCCESSFUL/m.test(output) && tasks.some((line) => !/ (?:NO-SOURCE|SKIPPED)$/.test(line)),
      counts: total > 0 ? { ...counts, passed: Math.max(0, total - counts.failed - counts.skipped) } : null,
      failing,
      closings: tasks.length,
    };
  },
};

function mavenCounts(summaries: string[]): Counts {
  const sum = (label: string): number =>
    all(summaries.join('\n'), new RegExp(`${label}: (\\d+)`, 'g')).reduce((total, count) => total + Number(count), 0);
  const [failed, skipped] = [sum('Failures') + sum('Errors'), sum('Skipped')];
  return { passed: Math.max(0, sum('Tests run') - failed - skipped), failed, skipped };
}

export const RUNNERS: readonly Runner[] = [
  go,
  gradle,
  summarising('maven', {
    alarms: ['[INFO] BUILD FAILURE', '[ERROR] Tests run: 1, Failures: 1, Errors: 0, Skipped: 0'],
    summary: /^(?:\[\w+\] )?Tests run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+(?:, Flakes: \d+)?$/gm,
    failing: /^(?:\[ERROR\] )?(?!Tests run)(\S+) +(?:-- )?Time elapsed: .*<<< (?:FAILURE|ERROR)!/gm,
    broken: /^\[ERROR\] .*There (?:are|were) test failures/m,
    only: /Tests run: |Time elapsed: |test failures/,
    count: mavenCounts,
  }),
  summarising('cargo', {
    alarms: ['test result: FAILED. 0 passed; 1 failed; 0 ignored', 'error: test failed'],
    summary: /^test result: \w+\. (.*)|^ +Summary \[.{1,12}\] \S+ tests? run: (.*)/gm,
    failing: /^test (.+) \.\.\. FAILED$|^---- (.+) stdout ----$|^ +FAIL \[.{1,12}\] (.+)/gm,
    broken: /^error: (?:(?:doc)?test (?:run )?failed|\d+ targets? failed)/m,
  }),
  summarising('pytest', {
    alarms: ['=== 1 failed, 1 passed in 1s ==='],
    summary: /^(?:=+ )?((?:\d+ [a-z]+(?: passed)?, )*\d+ [a-z]+) in [\d.]+ ?s(?:econds)?\b[ \d:()=]*$/gm,
    failing: /^(?:FAILED|ERROR) (\S+\.py(?:::.+?)?)(?: - .*)?$|^(\S+\.py::\S+) (?:FAILED|ERROR)\b/gm,
    broken: /^!+ (?:Interrupted|KeyboardInterrupt)/m,
    only: / in [\d.]+ ?s|FAILED|ERROR|Interrupt/,
  }),
  summarising('vitest', {
    alarms: ['Test Files  1 failed | 1 passed', 'FAIL'],
    opening: /^ *Test Files {2}/m,
    summary: /^ +Tests {2}(\d+ .*)/gm,
    failing: /^ FAIL {2}(.+?(?: > .+|(?= \[ )))/gm,
    broken: /^ *(?:Test Files {2}\d+ failed|Errors {2}\d+ error)/m,
  }),
  summarising('jest', {
    alarms: ['Test Suites: 1 failed, 1 passed, 2 total', 'FAIL'],
    opening: /^Test Suites: /m,
    summary: /^Tests: +(\d.* total)$/gm,
    failing: /^ {2}● (?!Console$|Test suite failed to run$|(?:Validation|Deprecation) Warning)(.+)/gm,
    broken: /^Test Suites: \d+ failed|^ ?FAIL +(?:\S+ )?\S+\.[cm]?[jt]sx?(?: \(.*\))?$/m,
  }),
  summarising('bun', {
    alarms: ['1 fail'],
    summary: /^ *\d+ (?:pass|fail|skip|todo|errors?)$/gm,
    failing: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/gm,
    only: /^ *\d+ (?:pass|fail)$|^\(fail\) /m,
  }),
  summarising('playwright', {
    alarms: ['1 failed'],
    opening: /^(?! *\d+ | {4}\S|.* › ).*\n {2}\d+ (?:passed|skipped|flaky)/m,
    broken: /^ {2}\d+ errors? w\w+ not a part of any test/m,
    summary: /^ {2}\d+ (?:passed \(.+\)|failed|flaky|skipped|did not run|interrupted)$/gm,
    failing: /^ {2}\d+\) (?:\[.+?\] › )?(\S+:\d+:\d+ › [^─\n]+)|^ {4}\[.+?\] › (\S+:\d+:\d+ › [^─\n]+)/gm,
  }),
  summarising('node', {
    alarms: ['# fail 1'],
    summary: /^[#ℹ] (?:pass|fail|skipped|todo|cancelled) \d+$/gm,
    failing: /^ *not ok \d+ - ([^#\n]+)$|^ *✖ (.+) \([\d.]+ms\)$/gm,
    count: (lines) => added(lines.map((line) => line.replace(/^. (\w+) (\d+)/, '$2 $1'))),
  }),
];
