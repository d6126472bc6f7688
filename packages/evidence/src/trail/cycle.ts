import { repositoryPath } from '@throughline/core/paths';
import type { Cycle } from '@throughline/core/records';
import { Fields, required, Unreadable } from '../files/index.ts';
import { ordinal, type Reader, verdictOf } from './reading.ts';

const OUTPUT_KEPT = 2_000;
const COUNTED_FAILURE =
  /\b[1-9]\d{0,8} (?:tests? )?(?:failed|failing|failures?)\b(?![:=])|\b(?:failed|failures)[:=] ?[1-9]/i;
const SHOUTED_FAILURE = /^(?:--- |test result: )?FAIL(?:ED)?\b/m;
const ONLY_PASSES = /\b[1-9]\d{0,8} (?:tests? )?pass(?:ed|ing)\b/i;

/** Only a count of failures, or a runner's own verdict, says so: a test's name may hold any word. */
function showsFailure(output: string | null): boolean {
  return output !== null && (COUNTED_FAILURE.test(output) || SHOUTED_FAILURE.test(output));
}

function showsOnlyPasses(output: string): boolean {
  return (
    ONLY_PASSES.test(output) &&
    !/fail|error|panic|exception/i.test(output.replace(/\b0 (failed|failures|failing|errors)/gi, ''))
  );
}

/** The last whole lines of a runner's output, which hold its totals. */
function ending(output: string | null): string | null {
  if (output === null || output.length <= OUTPUT_KEPT) return output;
  const tail = output.slice(-OUTPUT_KEPT);
  return tail.includes('\n') ? tail.slice(tail.indexOf('\n') + 1) : null;
}

function paths(root: string, written: readonly string[]): string[] {
  const inside = written.flatMap((path) => repositoryPath(path, root) ?? []);
  return [...new Set(inside.map((path) => path.replace(/^\.factory\/worktrees\/[^/]+\//, '')))];
}

type Body = Omit<Cycle, 'number' | 'task'>;

function fromPhases(phases: Fields, root: string): Body {
  const [red, green, commit] = [phases.object('red'), phases.object('green'), phases.object('commit')];
  const review = phases.object('domain_after_green');
  const failure = red.words('failure_output', 'output');
  const output = commit.words('full_test_output') ?? review.words('full_test_output') ?? green.words('test_output');
  const commits = commit.texts('commit_hash', 'hash');
  const test_files = paths(root, [...red.texts('test_file'), ...red.texts('files_changed')]);
  const code = [
    ...green.texts('implementation_files'),
    ...green.texts('files_changed'),
    ...phases.object('domain_after_red').texts('types_created'),
  ];
  const isGreen = green.keys().length > 0;
  return {
    red: failure !== null && !showsOnlyPasses(failure),
    green: isGreen,
    faults: [
      ...(isGreen ? [] : ['no green phase']),
      ...(showsFailure(output) ? ['tests fail'] : []),
      ...(verdictOf(review, 'verdict') === false ? ['domain review not approved'] : []),
      ...(commits.length > 0 ? [] : ['no commit']),
    ],
    test_name: red.text('test_name'),
    test_output: ending(output),
    test_count: null,
    test_files,
    // `types_created` may hold the names of types instead of their files.
    code_files: paths(root, code).filter((path) => /[./]/.test(path) && !test_files.includes(path)),
    commits,
  };
}

function fromPacket(file: Fields, root: string): Body {
  const [acceptance, units] = [file.object('acceptance_test'), file.object('unit_tests')];
  const lastOfEachPhase = new Map(file.objects('domain_reviews').map((review) => [review.word('phase'), review]));
  const commits = [
    ...file.texts('commits'),
    ...file.objects('commits').flatMap((commit) => commit.texts('hash', 'sha', 'commit_hash')),
  ];
  const output = acceptance.words('output', 'output_summary');
  const unitsPass = units.boolean('all_passing') ?? verdictOf(units, 'status');
  return {
    red: lastOfEachPhase.has('red_domain') || (lastOfEachPhase.has('green_domain') ? false : null),
    green: unitsPass === true,
    faults: [
      ...(acceptance.keys().length === 0 ? ['no acceptance test'] : []),
      ...(showsFailure(output) || verdictOf(acceptance, 'status') === false ? ['acceptance test fails'] : []),
      ...(acceptance.raw.boundary_type === '' ? ['no boundary tested'] : []),
      ...(unitsPass === true ? [] : ['unit tests not all passing']),
      ...([...lastOfEachPhase.values()].some((review) => verdictOf(review, 'verdict') === false)
        ? ['domain review not approved']
        : []),
      ...(commits.length > 0 ? [] : ['no commit']),
    ],
    test_name: acceptance.text('name'),
    test_output: ending(units.words('output', 'output_summary') ?? output),
    test_count: units.number('count'),
    test_files: paths(root, acceptance.texts('file')),
    code_files: paths(root, file.texts('files_changed', 'implementation_files')),
    commits,
  };
}

export const readCycle: Reader<'cycle'> = ({ value, numberInName, root }) => {
  const file = Fields.require(value);
  if (!file.has('phases', 'acceptance_test', 'unit_tests'))
    throw new Unreadable('It has neither phases nor an acceptance_test.');
  const number = required(ordinal(file.number('cycle_number', 'cycle') ?? numberInName), 'cycle_number');
  const body = file.has('phases') ? fromPhases(file.object('phases'), root) : fromPacket(file, root);
  return {
    content: { number, task: file.id('task_id'), ...body },
    timestamp: file.time('timestamp'),
    parts: { 'the cycle': value },
  };
};
