import { join, sep } from 'node:path';
import { powershellCommand, shCommand } from '../../install/command.ts';
import type { Addition, Installer, Level, Problem } from '../../install/installer.ts';
import { jsonMcpServer, withHeading } from '../../install/json-additions.ts';
import { jsonHooks } from '../../install/json-hooks.ts';
import { peekSettings } from '../../install/json-text.ts';
import { partsOf } from '../../steps/fields.ts';
import { copilotFolder, HEARD, HOOKS_FILE, SHELLS, USER_HOOKS_FILE } from './hooks.ts';

const MATCHERS = {
  sessionStart: null,
  userPromptSubmitted: null,
  preToolUse: SHELLS.join('|'),
  postToolUse: HEARD,
  postToolUseFailure: SHELLS.join('|'),
  subagentStop: null,
  agentStop: null,
  sessionEnd: null,
};

/** A hook that fails before a tool denies it. Both commands exit with 0 whatever happens. */
function hooks(path: string, level: Level): Addition {
  const hook = {
    type: 'command',
    bash: shCommand('copilot', level),
    powershell: powershellCommand('copilot'),
    timeoutSec: 10,
  };
  const entries = Object.entries(MATCHERS).map(([event, matcher]) => [event, matcher ? { ...hook, matcher } : hook]);
  return withHeading(jsonHooks({ path }, Object.fromEntries(entries)), 'version', 1);
}

export const copilotInstaller: Installer = {
  signs: { inProject: [HOOKS_FILE], executable: 'copilot' },
  additions: () => [hooks(HOOKS_FILE, 'project'), jsonMcpServer({ path: '.github/mcp.json' })],
  userFolder: ({ env, home }) => copilotFolder(env, home),
  userAdditions: () => [hooks(USER_HOOKS_FILE, 'user')],
  notes: (_machine, level) => [
    'Copilot CLI records its reasoning with no setting.',
    ...(level === 'project' ? ["It runs a repository's hooks only in a trusted folder."] : []),
  ],
  reasoningAdvice: 'Copilot CLI records reasoning wherever the model gives it. Choose a thinking model.',
  problems({ root, home, env }, levels) {
    const folder = copilotFolder(env, home);
    const files = [
      ...['settings.local.json', 'settings.json'].map((name) => join(root, '.github/copilot', name)),
      ...['settings.json', 'config.json'].map((name) => join(folder, name)),
    ];
    const problems: Problem[] = [];
    const deciding = files.find((file) => peekSettings(file).disableAllHooks !== undefined);
    if (deciding && peekSettings(deciding).disableAllHooks === true)
      problems.push({
        severity: 'error',
        message: 'All hooks are turned off.',
        fix: `Remove "disableAllHooks" from ${deciding}.`,
      });
    const trusted = files
      .slice(2)
      .map(peekSettings)
      .flatMap((user) => partsOf(user.trustedFolders ?? user.trusted_folders));
    if (!levels.includes('user') && !trusted.some((path) => (root + sep).startsWith(join(path, sep))))
      problems.push({
        severity: 'warning',
        message: 'This folder is not listed as trusted, so its hooks may not run.',
        fix: 'Start `copilot` here, and trust the folder for later sessions too.',
      });
    return problems;
  },
};
