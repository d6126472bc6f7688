import {
  type Coverage,
  coverage,
  coverageCsv,
  coverageReport,
  meetsTarget,
  type Reached,
  type RequirementCoverage,
} from '@throughline/core/coverage';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint, print, printJson, warn } from '../shell/output.ts';
import { table } from '../shell/table.ts';
import { HOW_TO_WRITE_ONE } from './advice.ts';
import { withScannedProject } from './target.ts';

const MAX_UNSERVED_SHOWN = 20;

interface Options {
  epic?: string;
  failUnder?: number;
  csv?: boolean;
  json?: boolean;
}

export async function showCoverage({ epic, failUnder, csv, json }: Options): Promise<void> {
  const found = await withScannedProject(({ context }) => coverage(context, { epicId: epic }));
  const { requirements, percent } = found.totals;
  if (json) printJson(coverageReport(found));
  else if (csv) process.stdout.write(coverageCsv(found));
  else printCoverage(found);
  if (csv && requirements === 0) warn(HOW_TO_WRITE_ONE);

  if (meetsTarget(found.totals, failUnder ?? 0)) return;
  warn(`${percent === null ? 'With no requirements, coverage' : `Coverage of ${percent}%`} is under ${failUnder}%.`);
  process.exitCode = 1;
}

function printCoverage({ totals, requirements, unserved }: Coverage): void {
  if (requirements.length === 0) print(HOW_TO_WRITE_ONE);
  for (const path of new Set(requirements.map(({ requirement }) => requirement.path))) {
    const rows = requirements.filter(({ requirement }) => requirement.path === path).map(cells);
    print(paint('bold', oneLine(path ?? '')));
    print(`${table([['Id', 'Design', 'Code', 'Test', 'Title'].map((name) => paint('dim', name)), ...rows], '  ')}\n`);
  }
  if (requirements.length > 0) {
    const share = `${totals.covered} of ${counted(totals.requirements, 'requirement')} covered (${totals.percent}%)`;
    const parts = `${totals.withDesign} with a design, ${totals.withCode} with code, ${totals.withTest} with a test`;
    print(`${paint('bold', share)}: ${parts}. Covered means code and a test.`);
  }
  if (totals.stale > 0)
    print(
      paint(
        'yellow',
        `${counted(totals.stale, 'requirement')} changed after the code. \`throughline impact ID\` lists the stale files.`,
      ),
    );
  if (unserved.length === 0) return;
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

function cells({ requirement, designs, code, tests, stale }: RequirementCoverage): string[] {
  const count = ({ length }: Reached[]): string => (length === 0 ? paint('red', '-') : paint('green', String(length)));
  const title = gist(oneLine(requirement.title ?? ''), 64) + (stale ? paint('yellow', ' (stale)') : '');
  return [oneLine(requirement.key ?? ''), ...[designs, code, tests].map(count), title];
}
