import { resolve } from 'node:path';
import { counted } from '@throughline/core/text';
import { prune } from '@throughline/runtime/retention';
import { oneLine, print, printJson } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { countsJson, countsText } from './wording.ts';

interface Flags {
  retentionDays?: string;
  archive?: string;
  dryRun?: boolean;
  json?: boolean;
}

export async function pruneCommand(flags: Flags): Promise<void> {
  const archive = flags.archive && resolve(flags.archive) + (/[/\\]$/.test(flags.archive) ? '/' : '');
  const summary = await withProject((project) => prune(project, { archive, dryRun: flags.dryRun }), {
    flags: { retentionDays: flags.retentionDays },
  });
  const { retentionDays, dryRun, repositories } = summary;
  if (flags.json)
    return printJson({
      ...summary,
      repositories: repositories.map((each) => ({ ...each, records: countsJson(each.records) })),
    });
  if (retentionDays === null)
    return print('This store keeps everything. To drop old traces, set COT_RETENTION_DAYS or pass --retention-days.');
  if (repositories.length === 0) return print(`Nothing was received more than ${counted(retentionDays, 'day')} ago.`);
  for (const { tenant, repository, records, archive: file } of repositories) {
    print(
      oneLine(
        `${dryRun ? 'Would drop' : 'Dropped'} ${countsText(records)} of ${repository} (tenant ${tenant})${file ? `, archived in ${file}` : ''}.`,
      ),
    );
  }
}
