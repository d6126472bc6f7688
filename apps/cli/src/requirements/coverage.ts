import { coverage, coverageCsv, coverageReport, meetsTarget } from '@throughline/core/coverage';
import { printJson, warn } from '../shell/output.ts';
import { HOW_TO_WRITE_ONE } from './advice.ts';
import { printCoverage } from './coverage-text.ts';
import { withScannedProject } from './target.ts';

interface Options {
  epic?: string;
  all?: boolean;
  failUnder?: number;
  csv?: boolean;
  json?: boolean;
}

export async function showCoverage({ epic, all, failUnder, csv, json }: Options): Promise<void> {
  const found = await withScannedProject(({ context }) => coverage(context, { epicId: epic }));
  const { requirements, percent } = found.totals;
  if (json) printJson(coverageReport(found));
  else if (csv) process.stdout.write(coverageCsv(found));
  else printCoverage(found, Boolean(all || epic));
  if (csv && requirements === 0) warn(HOW_TO_WRITE_ONE);

  if (meetsTarget(found.totals, failUnder ?? 0)) return;
  warn(`${percent === null ? 'With no requirements, coverage' : `Coverage of ${percent}%`} is under ${failUnder}%.`);
  process.exitCode = 1;
}
