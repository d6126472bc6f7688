import { join } from 'node:path';
import { portableCommand } from '../../install/command.ts';
import {
  type Addition,
  type Installer,
  type Level,
  type Machine,
  type Problem,
  TOP_FOLDER_ONLY,
} from '../../install/installer.ts';
import { jsonMcpServer, jsonSetting } from '../../install/json-additions.ts';
import { jsonHooks, nestedHooks } from '../../install/json-hooks.ts';
import { peekSettings } from '../../install/json-text.ts';

const SETTINGS = '.claude/settings.json';
const SHELLS = 'Bash|PowerShell';

/** Reads and searches have no hook: the transcript has them. */
const MATCHERS = {
  SessionStart: null,
  UserPromptSubmit: null,
  PreToolUse: SHELLS,
  PostToolUse: `^(Write|Edit|MultiEdit|NotebookEdit|${SHELLS}|mcp__throughline__.*)$`,
  PostToolUseFailure: SHELLS,
  SubagentStop: null,
  Stop: null,
  SessionEnd: null,
};

function settings(path: string, level: Level): Addition[] {
  const hooks = nestedHooks(MATCHERS, () => ({ command: portableCommand('claude', level), timeout: 10 }));
  return [jsonHooks({ path }, hooks), jsonSetting('reasoning summaries', { path }, ['showThinkingSummaries'], true)];
}

function userFolder({ home, env }: Machine): string {
  return env.CLAUDE_CONFIG_DIR || join(home, '.claude');
}

export const claudeInstaller: Installer = {
  signs: { inProject: ['.claude', 'CLAUDE.md'], executable: 'claude' },
  additions: () => [...settings(SETTINGS, 'project'), jsonMcpServer({ path: '.mcp.json' })],
  userFolder,
  userAdditions: () => settings('settings.json', 'user'),
  notes: (_machine, level) => [
    ...(level === 'project'
      ? ['Approve the MCP server if Claude Code asks. Capture works without it.', TOP_FOLDER_ONLY]
      : []),
    '`claude -p` has no setting for reasoning summaries. Its steps keep only what the agent says.',
  ],
  reasoningAdvice:
    'Interactive sessions need "showThinkingSummaries": true. `claude -p` has no such setting, so it records only what the agent says.',
  problems(machine) {
    const problems: Problem[] = [];
    const disabled = decidedIn(machine, 'disableAllHooks');
    if (disabled?.value === true)
      problems.push({
        severity: 'error',
        message: 'All hooks are turned off.',
        fix: `Remove "disableAllHooks" from ${disabled.file}.`,
      });
    const summaries = decidedIn(machine, 'showThinkingSummaries');
    if (summaries?.value === false)
      problems.push({
        severity: 'warning',
        message: 'Reasoning summaries are turned off.',
        fix: `Set "showThinkingSummaries" to true in ${summaries.file}.`,
      });
    return problems;
  },
};

/** The settings file whose value counts. */
function decidedIn(machine: Machine, key: string): { file: string; value: unknown } | undefined {
  const user = join(userFolder(machine), 'settings.json');
  return [join(machine.root, '.claude/settings.local.json'), join(machine.root, SETTINGS), user]
    .map((file) => ({ file, value: peekSettings(file)[key] }))
    .find(({ value }) => value !== undefined);
}
