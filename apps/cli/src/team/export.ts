import { resolve } from 'node:path';
import type { ShareLevel } from '@throughline/core/ports';
import { exportRecords } from '@throughline/runtime/transfer';
import { print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { countsJson, countsText, LEVEL_WORDS } from './wording.ts';

interface Flags {
  level: ShareLevel;
  task?: string[];
  session?: string[];
  json?: boolean;
}

export async function exportCommand(named: string | undefined, { level, task, session, json }: Flags): Promise<void> {
  const file = named === undefined || named === '-' ? null : resolve(named);
  const records = await withFreshProject(({ context }) =>
    exportRecords(context, { level, to: file ?? process.stdout, taskIds: task, sessionIds: session }),
  );
  if (file && json) printJson({ file, level, records: countsJson(records) });
  else if (file) print(`Wrote ${countsText(records)} to ${named}, ${LEVEL_WORDS[level]}.`);
}
