import { SaxesParser } from 'saxes';
import { messageOf, ThroughlineError } from '../errors/index.ts';

/** One kind of test, such as "Unit". Skipped tests are part of the total. */
export interface TestResult {
  name: string;
  passed: number;
  total: number;
  skipped: number;
  /** The names of the tests that failed, where they are known. */
  failures: string[];
}

export const MAX_REPORT_BYTES = 100_000_000;

export function testCounts(name: string, passed: unknown, total: unknown): TestResult {
  const isCount = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;
  if (isCount(passed) && isCount(total) && passed <= total) return { name, passed, total, skipped: 0, failures: [] };
  throw new ThroughlineError(
    'BAD_INPUT',
    `The counts for ${JSON.stringify(name)} must be whole numbers, with no more passed than the total, such as 41 of 42.`,
  );
}

/** Reads `{"unit": {"pass": 41, "total": 42}}`. `passed` and `"41/42"` are read too. */
export function readTestCounts(json: string): TestResult[] {
  if (json.trim() === '') throw new ThroughlineError('BAD_INPUT', 'It is empty. Run the tests again.');
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (cause) {
    throw new ThroughlineError('BAD_INPUT', `It is neither JUnit XML nor JSON (${messageOf(cause)}).`, { cause });
  }
  const kinds = isObject(value) ? Object.entries('total' in value ? { tests: value } : value) : [];
  if (kinds.length === 0) {
    throw new ThroughlineError('BAD_INPUT', 'It holds no counts. Write them as {"unit": {"pass": 41, "total": 42}}.');
  }
  return kinds.map(([name, counts]) => {
    if (isObject(counts)) return testCounts(name, numeric(counts.pass ?? counts.passed), numeric(counts.total));
    const [, passed, total] = /^(\d+)\/(\d+)$/.exec(String(counts)) ?? [];
    return testCounts(name, numeric(passed), numeric(total));
  });
}

function numeric(value: unknown): unknown {
  return typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

interface Element {
  tag: string;
  attributes: Record<string, string>;
  /** How many tests had been counted when it opened. */
  before: number;
  outcome: 'passed' | 'failed' | 'skipped';
}

/** Counts the test cases themselves, since runners disagree on what a suite's attributes include. */
export function readJUnit(name: string, xml: string): TestResult {
  const result: TestResult = { name, passed: 0, total: 0, skipped: 0, failures: [] };
  const open: Element[] = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => {
    const tag = name.toLowerCase();
    const parent = open.at(-1);
    if (!parent && !tag.startsWith('testsuite')) throw new Error(`its root is <${name}>, not <testsuites>`);
    if (parent && (tag === 'failure' || tag === 'error')) parent.outcome = 'failed';
    if (parent?.outcome === 'passed' && (tag === 'skipped' || tag === 'ignored')) parent.outcome = 'skipped';
    const unrun = /^(?:notrun|skipped|disabled)$/i.test(attributes.status ?? '');
    open.push({ tag, attributes, before: result.total, outcome: unrun ? 'skipped' : 'passed' });
  });
  parser.on('closetag', () => count(result, open.pop() as Element));
  try {
    // Runners copy terminal colours into a report, though XML forbids them.
    parser.write(xml.trimStart().replace(/(?![\t\n\r])\p{Cc}|&#(?:27|x1b|0|x0);/giu, '')).close();
  } catch (cause) {
    const reason = messageOf(cause).replace(/\.$/, '');
    throw new ThroughlineError('BAD_INPUT', `It is not whole JUnit XML (${reason}). Run the tests again.`, { cause });
  }
  return result;
}

function count(result: TestResult, { tag, attributes, before, outcome }: Element): void {
  const isSuite = tag.startsWith('testsuite');
  // A suite that could not start has an error of its own and no cases.
  if (tag === 'testcase' || (isSuite && outcome === 'failed')) {
    result.total++;
    if (outcome !== 'failed') result[outcome]++;
    else result.failures.push([...new Set([attributes.classname, attributes.name])].filter(Boolean).join(' › '));
  } else if (isSuite && result.total === before) {
    const stated = (name: string): number => Math.max(0, Math.trunc(Number(attributes[name])) || 0);
    const failed = stated('failures') + stated('errors');
    const skipped = stated('skipped') + stated('disabled');
    const total = Math.max(stated('tests'), failed + skipped);
    result.total += total;
    result.skipped += skipped;
    result.passed += total - failed - skipped;
  }
}

/** Results under one name, such as a folder's reports, as one. */
export function mergeResults(results: readonly TestResult[]): TestResult[] {
  const byName = new Map<string, TestResult>();
  for (const result of results) {
    const held = byName.get(result.name) ?? testCounts(result.name, 0, 0);
    byName.set(result.name, {
      name: result.name,
      passed: held.passed + result.passed,
      total: held.total + result.total,
      skipped: held.skipped + result.skipped,
      failures: held.failures.concat(result.failures),
    });
  }
  return [...byName.values()];
}
