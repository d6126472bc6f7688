import type { Problem } from '@throughline/agents/install';
import { counted } from '@throughline/core/text';
import { findPlace } from '@throughline/runtime/project';
import { type AgentHealth, type AgentStatus, diagnose } from '@throughline/runtime/setup';
import { oneLine, paint, print, printJson, warn } from '../shell/output.ts';
import { machineOf } from './machine.ts';

const STATUS: Record<AgentStatus, [colour: 'green' | 'yellow' | 'red' | 'dim', words: string]> = {
  working: ['green', 'working'],
  waiting: ['yellow', 'set up, but no event has come yet'],
  broken: ['red', 'not working'],
  'not-set-up': ['dim', 'not set up'],
};

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const cwd = process.cwd();
  const diagnosis = await diagnose({ cwd }, machineOf(findPlace({ cwd, warn })));
  process.exitCode = diagnosis.ok ? 0 : 1;
  if (json) return printJson(diagnosis);

  const { problems, agents, spool } = diagnosis;
  const blocked = problems.some(({ severity }) => severity === 'error');
  print(
    `${paint('bold', 'Capture')}: ${blocked ? paint('red', 'not working') : paint('green', 'on; the hook runs and the store answers')}`,
  );
  if (spool.waiting > 0) print(`  ${counted(spool.waiting, 'event')} waiting in ${oneLine(spool.folder)}`);
  problems.forEach(printProblem);
  agents.forEach(printAgent);
  if (agents.length === 0) print('\nNo agent was found. Name yours with `throughline init --agent NAME`.');
}

function printAgent({
  title,
  status,
  hooksIn,
  lastEventAt,
  lastStepAt,
  steps,
  reasoningShare,
  narrationShare,
  problems,
}: AgentHealth): void {
  const percent = (share: number | null): string => `${Math.round((share ?? 0) * 100)}%`;
  print(`\n${paint('bold', title)}: ${paint(...STATUS[status])}`);
  if (hooksIn.includes('user'))
    print(
      `  Hooks       in your own settings${hooksIn.includes('project') ? " and the repository's; each event counts once" : ''}`,
    );
  if (lastEventAt) print(`  Last event  ${moment(lastEventAt)}`);
  if (lastStepAt) print(`  Last step   ${moment(lastStepAt)}`);
  if (steps > 0)
    print(
      `  Reasoning   ${percent(reasoningShare)} of ${counted(steps, 'step')}; ${percent(narrationShare)} have only the agent's words to you`,
    );
  problems.forEach(printProblem);
}

function printProblem({ severity, message, fix }: Problem): void {
  print(`  ${severity === 'error' ? paint('red', 'Error:') : paint('yellow', 'Warning:')} ${oneLine(message)}`);
  print(`    ${oneLine(fix)}`);
}

function moment(time: string): string {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  const age =
    minutes < 60
      ? counted(minutes, 'minute')
      : minutes < 2_880
        ? counted(Math.floor(minutes / 60), 'hour')
        : counted(Math.floor(minutes / 1_440), 'day');
  return `${time.slice(0, 16).replace('T', ' ')} UTC (${minutes < 1 ? 'just now' : `${age} ago`})`;
}
