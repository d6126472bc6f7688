import { type ScanReport, scanReport } from '@throughline/core/coverage';
import type { Problem, ProblemKind } from '@throughline/core/linking';
import { counted } from '@throughline/core/text';
import { type ScanResult, scan } from '@throughline/runtime/scan';
import { oneLine, paint, print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';
import { HOW_TO_WRITE_ONE } from './advice.ts';
import { warnOfUnread } from './target.ts';

const MAX_SHOWN = 8;

const HEADINGS: Record<ProblemKind, string> = {
  duplicate_id: 'Duplicate ids, defined more than once',
  unknown_id: 'Unknown ids, which no document in reach defines',
  ambiguous_id: 'Ambiguous ids, which several features define',
  outdated_id: 'Outdated ids, which cite another revision',
  missing_path: 'Paths that match no file',
  ambiguous_path: 'Paths that match several files',
};

export async function runScan(options: { all?: boolean; full?: boolean; json?: boolean }): Promise<void> {
  const found = await withProject(async (project) => {
    const result = await scan(project, { full: options.full });
    return { ...result, ...(await scanReport(project.context)) };
  });
  if (options.json) printJson(found);
  else if (found.skipped) warn(`Nothing was scanned. ${found.skipped}`);
  else printScan(found, options.all ? Number.POSITIVE_INFINITY : MAX_SHOWN);
}

function printScan(found: ScanResult & ScanReport, limit: number): void {
  const { files, recorded, documents, conventions, requirements, links, problems } = found;
  const total = Object.values(links).reduce((sum, count) => sum + count, 0);
  const bases = Object.entries(links).map(([basis, count]) => `${count} ${basis}`);
  const within = (words: string[]): string => (words.length > 0 ? paint('dim', ` (${words.join(', ')})`) : '');
  print(
    `Scanned ${counted(files, 'file')}: ${recorded === 0 ? 'nothing has changed' : `${counted(recorded, 'new record')}`}.`,
  );
  print(`${counted(requirements, 'requirement')} in ${counted(documents, 'document')}${within(conventions)}`);
  print(`${counted(total, 'link')}${within(bases)}`);
  warnOfUnread(found);

  for (const [kind, heading] of Object.entries(HEADINGS)) {
    const own = problems.filter((problem) => problem.kind === kind);
    if (own.length === 0) continue;
    print(`\n${paint('yellow', heading)} ${paint('dim', `(${own.length})`)}`);
    print(table(own.slice(0, limit).map(cells), '  '));
    if (own.length > limit) print(`  and ${own.length - limit} more, which --all lists`);
  }
  if (requirements === 0) print(`\n${HOW_TO_WRITE_ONE}`);
}

function cells({ path, line, text, candidates }: Problem): string[] {
  const shown = candidates.slice(0, 2).join(', ') + (candidates.length > 2 ? ', …' : '');
  return [oneLine(`${path}:${line}`), oneLine(text) + (shown && paint('dim', `  → ${oneLine(shown)}`))];
}
