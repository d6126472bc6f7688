import { featureOf, findIds, findPaths, type IdRules, isCertainId, slugsOf } from '@throughline/core/citations';
import { CONVENTION_HOMES, tracedText } from '@throughline/core/conventions';
import type { LinkingRules } from '@throughline/core/linking';
import { artifactType } from '@throughline/core/paths';
import type { FileRecord, Tag } from '@throughline/core/records';
import { importsIn } from './imports.ts';
import { definedIn } from './symbols.ts';

export const MAX_TAGS = 500;
const MAX_LINE = 2_000;

export type SourceReading = Pick<FileRecord, 'tags' | 'imports' | 'features' | 'defines'>;

/** What only the documents can tell a reader of source to look for. */
export interface Sought {
  symbols: ReadonlySet<string>;
  /** How a tracker's ids start, such as `shop-`. */
  prefixes: readonly string[];
}

export const NOTHING_SOUGHT: Sought = { symbols: new Set(), prefixes: [] };

/** The words of a text that may be a tracker's ids. */
export function trackerIdsIn(text: string, { prefixes }: Sought): string[] {
  if (!prefixes.some((prefix) => text.toLowerCase().includes(prefix))) return [];
  return slugsOf(text).filter((slug) => prefixes.some((prefix) => slug.startsWith(prefix)));
}

/** Whether a file's comments or imports can link it. */
export function isSourcePath(path: string, rules: LinkingRules): boolean {
  const type = artifactType(path, rules.artifactTypes);
  // spec-kit's scripts and extensions cite the ids of the projects that they came from.
  if (/(?:^|\/)\.specify\//.test(path)) return false;
  if (/\.(?:json|jsonl|lock|snap|png|jpe?g|gif|svg|pdf|csv)$|lock\.yaml$|\.min\.\w+$/.test(path)) return false;
  return type === 'code' || type === 'test' || type === 'config' || type === 'contract' || path.endsWith('.prisma');
}

const COMMENT = /(?:^|[\s;{(,])(?:\/\/|\/\*|#(?![\w[!])|--\s|<!--)|^\s*(?:\*|#|(?:--|[;%]{1,4}) ?\[)/;
const TEST_TITLE =
  /^\s*(?:(?:it|test|describe|context|suite|scenario|specify|t\.Run|@DisplayName|@Tag|@pytest\.mark)\b[\w.]*[( ]\s*['"`]|(?:Scenario|Feature|Rule)\b|@[A-Z]+-\d)/;
const TEST_FUNCTION = /\b(?:def|fn|func|void|fun|function|class) +(\w+)/;
const ID_IN_NAME = /(?:^|_|(?<=[a-z])(?=[A-Z]{2}))(US|N?FR|REQ|SC|AC|us|n?fr|req|sc|ac)_?(\d{1,4})(?![a-z\d])/g;
const COVERAGE_TAG = /\[\s*[A-Za-z]+(?:~[^\s\]]{0,200}?)?\s*->([^\]]{1,400})\]/g;

/** The ids in a file's comments and test names, and what a test imports. */
export function readSource(path: string, text: string, rules: LinkingRules, sought = NOTHING_SOUGHT): SourceReading {
  const isTest = artifactType(path, rules.artifactTypes) === 'test';
  const tags = new Map<string, Tag>();
  const features = new Set<string>();
  let closer: string | null = null;
  for (const [i, line] of tracedText(text).split('\n').entries()) {
    if (line.length > MAX_LINE) continue;
    const inside = closer !== null;
    closer = closerAfter(line, closer, path.endsWith('.py'));
    const start = inside || closer !== null || /^\s*"""/.test(line) ? 0 : commentStart(line);
    const remark = isTest && TEST_TITLE.test(line) ? line : start < 0 ? '' : line.slice(start);
    const named = featuresIn(remark);
    for (const feature of named) features.add(feature);
    const ids = /[\d~]/.test(line) ? [...idsInRemark(remark, rules), ...(isTest ? idsInName(line) : [])] : [];
    // An id in quotes is an example of one.
    for (const id of [...ids, ...trackerIdsIn(remark, sought).filter((each) => !remark.includes(`"${each}"`))])
      if (!tags.has(id) && tags.size < MAX_TAGS)
        tags.set(id, { text: id, line: i + 1, ...(named.length === 1 && named[0] ? { feature: named[0] } : {}) });
  }
  const defines = isTest ? [] : definedIn(text, sought.symbols);
  return {
    ...(defines.length > 0 && { defines }),
    tags: [...tags.values()],
    imports: isTest ? importsIn(path, text) : [],
    ...(tags.size > 0 && features.size > 0 ? { features: [...features].slice(0, 20) } : {}),
  };
}

/** Where a line's comment starts, if it has one outside a string. */
function commentStart(line: string): number {
  if (!COMMENT.test(line)) return -1;
  return line.replace(/"[^"]*"|'[^']*'|`[^`]*`/g, (quoted) => 'x'.repeat(quoted.length)).search(COMMENT);
}

/** What would end the block comment or docstring that is open after this line. */
function closerAfter(line: string, closer: string | null, python: boolean): string | null {
  if (closer !== null) return line.includes(closer) ? null : closer;
  if (python) return line.split('"""').length === 2 ? '"""' : null;
  return /^\s*\{?\/\*/.test(line) && !line.includes('*/') ? '*/' : null;
}

function idsInRemark(remark: string, rules: IdRules): string[] {
  if (remark === '') return [];
  const covered = [...remark.matchAll(COVERAGE_TAG)].flatMap(([, list = '']) => findIds(list, rules));
  const loose = findIds(remark, rules).filter(({ text }) => !text.includes('~') || isCertainId(text, rules));
  const ids = (covered.length > 0 ? covered : loose).map(({ text }) => text).filter((id) => !id.startsWith('Task '));
  return [...ids, ...(remark.match(/\bADR ?\d{1,4}\b/g) ?? []).map((id) => id.replace(/ ?(?=\d)/, '-'))];
}

/** `test_us_01_total` and `testFR003` cite ids too. */
function idsInName(line: string): string[] {
  const name = TEST_FUNCTION.exec(line)?.[1] ?? '';
  return [...name.matchAll(ID_IN_NAME)].map(([, family = '', number]) => `${family.toUpperCase()}-${number}`);
}

function featuresIn(remark: string): string[] {
  if (!/spec|feature|\d/i.test(remark) && !CONVENTION_HOMES.some((home) => remark.includes(home))) return [];
  const labelled = remark.matchAll(
    /\b(?:feature|spec)\b\W{1,4}([a-z\d]+(?:-[a-z\d]+)+|\d{3}\b)|\b(P\d\d-F\d\d|(?<![-–/.]|\d, |\d and )0\d\d(?=,? (?:[A-Z]{2,5}-?|T)\d))/gi,
  );
  const paths = findPaths(remark).filter(
    ({ text }) => /\.md$|^[^.]*$/.test(text) || (text.startsWith('.') && featureOf(`${text}/`) !== null),
  );
  return [...[...labelled].map((match) => match[1] ?? match[2] ?? ''), ...paths.map(({ text }) => text)];
}
