import { join } from 'node:path';
import { hookCommand, type Installer, type Machine, type Problem } from '../../install/installer.ts';
import { jsonHooks, jsonMcpServer, jsonSetting, nestedHooks } from '../../install/json-additions.ts';
import { peekSettings } from '../../install/json-text.ts';

const SETTINGS = { path: '.claude/settings.json' };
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

export const claudeInstaller: Installer = {
  signs: { inProject: ['.claude', 'CLAUDE.md'], executable: 'claude' },
  additions: () => [
    jsonHooks(
      SETTINGS,
      // On Windows too: there it runs hooks in Git Bash.
      nestedHooks(MATCHERS, () => ({ command: hookCommand('claude', 'sh'), timeout: 10 })),
    ),
    jsonSetting('reasoning summaries', SETTINGS, ['showThinkingSummaries'], true),
    jsonMcpServer({ path: '.mcp.json' }),
  ],
  notes: [
    'Approve the MCP server if Claude Code asks. Capture works without it.',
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
function decidedIn({ root, home, env }: Machine, key: string): { file: string; value: unknown } | undefined {
  const user = join(env.CLAUDE_CONFIG_DIR || join(home, '.claude'), 'settings.json');
  return [join(root, '.claude/settings.local.json'), join(root, SETTINGS.path), user]
    .map((file) => ({ file, value: peekSettings(file)[key] }))
    .find(({ value }) => value !== undefined);
}
