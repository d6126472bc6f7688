import { resolve } from 'node:path';
import type { ShareLevel } from '@throughline/core/ports';
import { counted } from '@throughline/core/text';
import { exportAgentTrace, exportRecords } from '@throughline/runtime/transfer';
import { version } from '../../../../package.json';
import { print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { countsJson, countsText, LEVEL_WORDS } from './wording.ts';

interface Flags {
  level: ShareLevel;
  format: 'records' | 'agent-trace';
  task?: string[];
  session?: string[];
  json?: boolean;
}

export async function exportCommand(named: string | undefined, flags: Flags): Promise<void> {
  const { level, format, task, session, json } = flags;
  const file = named === undefined || named === '-' ? null : resolve(named);
  const options = { to: file ?? process.stdout, taskIds: task, sessionIds: session };
  if (format === 'agent-trace') {
    const { records, lines } = await withFreshProject(({ context }) =>
      exportAgentTrace(context, { ...options, version }),
    );
    if (file && json) printJson({ file, format, records, lines });
    else if (file) print(`Wrote ${counted(records, 'Agent Trace record')} on ${counted(lines, 'line')} to ${named}.`);
    return;
  }
  const records = await withFreshProject(({ context }) => exportRecords(context, { ...options, level }));
  if (file && json) printJson({ file, level, records: countsJson(records) });
  else if (file) print(`Wrote ${countsText(records)} to ${named}, ${LEVEL_WORDS[level]}.`);
}
