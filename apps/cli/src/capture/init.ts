import { realpathSync } from 'node:fs';
import { installedNames, inWords } from '@throughline/agents/clients';
import { isOnPath, type Machine } from '@throughline/agents/install';
import { messageOf } from '@throughline/core/errors';
import { counted } from '@throughline/core/text';
import { stopFollowing } from '@throughline/runtime/capture';
import { type ImportSummary, runImport } from '@throughline/runtime/import';
import { findPlace } from '@throughline/runtime/project';
import {
  type AgentSetup,
  pastSessions,
  removeCapture,
  type SetupReport,
  setUpCapture,
} from '@throughline/runtime/setup';
import { progressLine } from '../import/progress.ts';
import { summaryJson, summaryText } from '../import/summary.ts';
import { canAsk, confirm } from '../shell/ask.ts';
import { paint, print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { table } from '../shell/table.ts';
import { machineOf } from './machine.ts';

interface Flags {
  agent?: string[];
  global?: boolean;
  remove?: boolean;
  import?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

const NO_AGENT = `No agent was found. Name yours with --agent ${inWords(installedNames(), 'or')}.`;
const NOT_ON_PATH =
  "`throughline` is not on PATH. Hooks will use this copy, but agents can't start the MCP server until it is.";

export async function init(flags: Flags): Promise<void> {
  const { agent: agents = [], remove = false, dryRun = false, json = false } = flags;
  const place = findPlace({ cwd: process.cwd(), warn });
  const machine = machineOf(place);
  const command = [process.execPath, realpathSync(process.argv[1] ?? '')];
  const level = flags.global ? 'user' : 'project';
  const report = (remove ? removeCapture : setUpCapture)(place, { agents, machine, level, command, dryRun });
  if (!json) printReport(report, flags, machine);
  if (place.settings.enabled === false && !remove) warn('COT_ENABLED turns capture off in this shell. Unset it.');

  let history: History | null = null;
  try {
    if (remove && !dryRun && level === 'project')
      await withProject((project) => stopFollowing(project, report.enrolled ? agents : []), { warn: () => {} });
    else if (!remove && !dryRun && (report.enrolled || flags.import)) history = await offerImport(flags, machine);
  } catch (error) {
    if (flags.import) throw error;
    warn(`The store can't be used just now: ${messageOf(error)}`);
  }
  const imported = history?.imported ? summaryJson(history.imported) : null;
  if (json) printJson({ ...report, dryRun, pastSessions: history?.sessions ?? null, imported });
}

function printReport({ enrolled, agents }: SetupReport, { remove, dryRun, global }: Flags, machine: Machine): void {
  for (const agent of agents) printAgent(agent, remove ? 'removed' : 'added');
  if (agents.length === 0) print(remove ? 'No settings file holds anything of Throughline.' : NO_AGENT);
  if (dryRun) print('This was a dry run. Nothing was changed.');
  else if (global) print(globalOutcome(enrolled, remove));
  else if (remove)
    print(enrolled ? 'Capture stays on for your other agents.' : 'Capture is off. The records are kept.');
  else {
    print('Capture is on for you in this repository. Restart any running agent, then check with `throughline doctor`.');
    if (agents.length > 0)
      print('These files are safe to commit: the hooks do nothing for a teammate who has not run `throughline init`.');
    if (!isOnPath('throughline', machine)) print(NOT_ON_PATH);
  }
}

function globalOutcome(enrolled: boolean, remove: boolean | undefined): string {
  if (remove)
    return "Hooks in a repository's own settings go on recording. `throughline init --remove` turns capture off there.";
  return [
    ...(enrolled
      ? ['Capture is on for you in this repository. Restart any running agent, then check with `throughline doctor`.']
      : []),
    'These hooks record only the repositories in which you have run `throughline init`, with or without --global.',
    'To take them out again, run `throughline init --global --remove`.',
  ].join('\n');
}

function printAgent({ title, files, notes }: AgentSetup, verb: string): void {
  print(paint('bold', title));
  const rows = files.map(({ path, action, what }) => [
    paint(action === 'unchanged' ? 'dim' : 'green', action),
    path,
    what.length > 0 ? `${verb} ${what.join(', ')}` : '',
  ]);
  print(table(rows, '  '));
  for (const note of notes) print(`  ${note}`);
  print();
}

interface History {
  sessions: number;
  imported: ImportSummary | null;
}

function offerImport({ import: wanted, json }: Flags, machine: Machine): Promise<History> {
  return withProject(
    async (project) => {
      const sessions = pastSessions(project, machine).length;
      const found = `\n${counted(sessions, 'past session')} of this repository can be imported. Agents delete them after 30 days.`;
      const offers = wanted === undefined && sessions > 0 && !json;
      if (offers) print(canAsk() ? found : `${found} Run \`throughline import\`.`);
      if (!(wanted || (offers && canAsk() && (await confirm('Import now?', true)))))
        return { sessions, imported: null };

      const progress = progressLine();
      const imported = await runImport(project, { onProgress: progress.show }).finally(progress.clear);
      if (!json) print(`\n${summaryText(imported) || 'There was no past session to import.'}`);
      return { sessions, imported };
    },
    // Settings have been read, and warned about, once already.
    { warn: () => {} },
  );
}
