import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import {
  MAX_REPORT_BYTES,
  mergeResults,
  readJUnit,
  readTestCounts,
  type TestResult,
  testCounts,
} from '@throughline/core/pr';
import { decodeText } from '@throughline/core/text';

const UNNAMED = 'tests';

/** Each value is `[name=]report.xml`, `[name=]folder`, `counts.json`, `[name=]41/42`, or the JSON itself. */
export function readTestOption(values: readonly string[]): TestResult[] {
  return mergeResults(values.flatMap(readValue));
}

function readValue(value: string): TestResult[] {
  if (existsSync(value)) return readPath(UNNAMED, value);
  if (value.trimStart().startsWith('{')) return naming('--tests', () => readTestCounts(value));
  if (/\d,/.test(value)) return value.split(/(?<=\d),\s*/).flatMap(readValue);
  const equals = value.indexOf('=');
  const [name, rest] = [value.slice(0, Math.max(0, equals)) || UNNAMED, value.slice(equals + 1)];
  const [, passed, total] = /^(\d+)\/(\d+)$/.exec(rest) ?? [];
  if (total !== undefined) return [testCounts(name, Number(passed), Number(total))];
  if (existsSync(rest)) return readPath(name, rest);
  throw new ThroughlineError(
    'NOT_FOUND',
    `There is no test report ${rest}. Give a JUnit XML file, a folder of them, or counts such as unit=41/42.`,
  );
}

function readPath(name: string, path: string): TestResult[] {
  if (!statSync(path).isDirectory()) return readReport(name, path, readText(path));
  const reports = readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.xml$/i.test(file))
    .sort()
    .flatMap((file) => {
      const text = readText(join(path, file));
      // Such a folder also holds coverage and summaries.
      return text.trim() === '' || /<testsuite/i.test(text) ? readReport(name, join(path, file), text) : [];
    });
  if (reports.length > 0) return reports;
  throw new ThroughlineError('NOT_FOUND', `${path} holds no JUnit XML. Check where the test runner writes it.`);
}

function readText(path: string): string {
  if (statSync(path).size <= MAX_REPORT_BYTES) return decodeText(readFileSync(path));
  throw new ThroughlineError(
    'LIMIT_EXCEEDED',
    `${path} is larger than ${MAX_REPORT_BYTES / 1e6} MB. Give its counts instead, such as unit=41/42.`,
  );
}

function readReport(name: string, path: string, text: string): TestResult[] {
  return naming(path, () => (text.trimStart().startsWith('<') ? [readJUnit(name, text)] : readTestCounts(text)));
}

function naming<T>(source: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    if (!(cause instanceof ThroughlineError)) throw cause;
    throw new ThroughlineError(cause.code, `Can't read test results from ${source}. ${cause.message}`, { cause });
  }
}
