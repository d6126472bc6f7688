import type { ShareLevel } from '@throughline/core/ports';
import { counted } from '@throughline/core/text';
import { push } from '@throughline/runtime/transfer';
import type { Command } from 'commander';
import { oneLine, print, printJson, warn } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { countsJson, countsText, isEmpty, LEVEL_WORDS } from './wording.ts';

interface Flags {
  level?: ShareLevel;
  task?: string[];
  session?: string[];
  dryRun?: boolean;
  json?: boolean;
}

export async function pushCommand(serverUrl: string | undefined, flags: Flags, command: Command): Promise<void> {
  const summary = await withFreshProject(
    (project) => {
      const url =
        project.settings.serverUrl ?? command.error("error: name the server's address, or set COT_SERVER_URL");
      if (/^http:\/\/(?!(localhost|127\.[\d.]+|\[::1\])(:|\/|$))/.test(url))
        warn('This address is not https, so the token and the records travel unencrypted.');
      const level = flags.level ?? project.settings.shareLevel;
      return push(project, {
        url,
        level,
        dryRun: flags.dryRun === true,
        taskIds: flags.task,
        sessionIds: flags.session,
      });
    },
    { flags: { serverUrl } },
  );
  const { server, level, dryRun, records, stored, disputed, skipped } = summary;
  for (const { id, reason } of skipped) warn(oneLine(`throughline: left out ${id}: ${reason}.`));
  if (disputed > 0)
    warn(`throughline: the server has another account of ${counted(disputed, 'record')}. It keeps yours as disputes.`);
  if (skipped.length > 0) process.exitCode = 1;
  const sent = `${countsText(records)} to ${server}, ${LEVEL_WORDS[level]}.`;
  if (flags.json) printJson({ ...summary, records: countsJson(records) });
  else if (isEmpty(records)) print(`Nothing new to send to ${server}.`);
  else print(dryRun ? `Would send ${sent}` : `Sent ${sent} New there: ${stored}.`);
}
