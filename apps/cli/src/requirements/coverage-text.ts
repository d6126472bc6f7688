import {
  COVERAGE_STATES,
  type Coverage,
  type CoverageState,
  type FeatureCoverage,
  isPhaseWide,
  type Reached,
  type RequirementCoverage,
  STATE_NAMES,
} from '@throughline/core/coverage';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint, print } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { HOW_TO_WRITE_ONE } from './advice.ts';

const MAX_UNSERVED_SHOWN = 20;
/** With more requirements than this, only the summary is printed unless they are asked for. */
const LISTED_UP_TO = 40;

const MEANINGS: Partial<Record<CoverageState, string>> = {
  marked_done: 'the documents mark it done, but no code is linked. It is probably built',
  unknown: "no code is linked, and the documents don't say whether it is built",
  not_started: 'nothing is linked, and the documents mark its work as open',
};

const heading = (names: string[]): string[] => names.map((name) => paint('dim', name));

export function printCoverage(found: Coverage, listAll: boolean): void {
  const { totals, features, requirements, unserved } = found;
  if (requirements.length === 0) print(HOW_TO_WRITE_ONE);
  else {
    printSummary(found);
    if (listAll || requirements.length <= LISTED_UP_TO)
      for (const { id, name } of features)
        printRequirements(
          name,
          requirements.filter(({ feature }) => feature.id === id),
        );
    else print('\n`throughline coverage --epic FEATURE` lists the requirements of one, and --all those of all.');
  }
  const stale = `${counted(totals.stale, 'requirement')} changed after the code.`;
  if (totals.stale > 0) print(paint('yellow', `\n${stale} \`throughline impact ID\` lists the stale files.`));
  if (unserved.length > 0) printUnserved(found);
}

function printSummary({ totals, features }: Coverage): void {
  const share = `${totals.covered} of ${counted(totals.requirements, 'requirement')} covered (${totals.percent}%)`;
  const parts = `${totals.withDesign} with a design, ${totals.withCode} with code, ${totals.withTest} with a test`;
  print(`${paint('bold', share)}: ${parts}. Covered means code and a test.\n`);
  const cells = ({ name, totals }: Pick<FeatureCoverage, 'name' | 'totals'>): string[] => [
    oneLine(name),
    ...[totals.requirements, ...COVERAGE_STATES.map((state) => totals.states[state]), totals.stale].map((count) =>
      count === 0 ? paint('dim', '-') : String(count),
    ),
  ];
  const names = ['Feature', 'Total', ...COVERAGE_STATES.map((state) => STATE_NAMES[state]), 'Stale'];
  const sums = features.length > 1 ? [cells({ name: 'All', totals }).map((cell) => paint('bold', cell))] : [];
  print(table([heading(names), ...features.map(cells), ...sums], '  '));
  const explained = COVERAGE_STATES.filter((state) => MEANINGS[state] && totals.states[state] > 0);
  if (explained.length > 0)
    print(paint('dim', explained.map((state) => `\n${STATE_NAMES[state]}: ${MEANINGS[state]}.`).join('')));
}

function printRequirements(name: string, rows: readonly RequirementCoverage[]): void {
  for (const path of new Set(rows.map(({ requirement }) => requirement.path ?? ''))) {
    const own = rows.filter(({ requirement }) => requirement.path === path);
    print(`\n${paint('bold', oneLine(path.includes(name) ? path : `${name} in ${path}`))}`);
    const names = heading(['Id', 'State', 'Design', 'Code', 'Test', 'Title']);
    const [first = '', ...lines] = table([names, ...own.map(cells)], '  ').split('\n');
    print(first);
    let said = '';
    for (const [i, row] of own.entries()) {
      print(lines[i] ?? '');
      const note = noteOn(row);
      if (note) print(paint('dim', `    ${note === said ? 'as above' : oneLine(note)}`));
      said = note;
    }
  }
}

function cells({ requirement, state, designs, code, tests, stale }: RequirementCoverage): string[] {
  const count = ({ length }: Reached[]): string => (length === 0 ? paint('dim', '-') : String(length));
  const title = gist(oneLine(requirement.title ?? ''), 64) + (stale ? paint('yellow', ' (stale)') : '');
  const colour = state === 'covered' ? 'green' : state === 'not_started' ? 'red' : 'yellow';
  return [
    oneLine(requirement.key ?? ''),
    paint(colour, STATE_NAMES[state]),
    ...[designs, code, tests].map(count),
    title,
  ];
}

/** Why a requirement is in its state, where its counts don't say. */
function noteOn({ code, tests, progress, uncountedTests: [first, ...others] }: RequirementCoverage): string {
  const notes = progress && (code.length === 0 || progress.mark === 'open') ? [progress.evidence] : [];
  const more = others.length > 0 ? ` (nor ${others.length === 1 ? 'does' : 'do'} ${others.length} more)` : '';
  if (first && tests.length === 0) notes.push(`${first.test.artifact.path} doesn't count${more}: ${first.reason}`);
  const broad = [...code, ...tests].filter(isPhaseWide).length;
  if (broad > 0)
    notes.push(`${counted(broad, 'file')} linked only to its phase or plan, and maybe for another requirement`);
  return notes.join('; ');
}

function printUnserved({ unserved }: Coverage): void {
  print(`\n${paint('bold', `${counted(unserved.length, 'agent-written file')} with no requirement`)}`);
  const shown = unserved.slice(0, MAX_UNSERVED_SHOWN);
  print(
    table(
      shown.map(({ path, agent_ids }) => [oneLine(path ?? ''), paint('dim', oneLine(agent_ids.join(', ')))]),
      '  ',
    ),
  );
  if (unserved.length > shown.length) print(`  and ${unserved.length - shown.length} more, which --json lists`);
}
