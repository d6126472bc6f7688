import { join, sep } from 'node:path';
import { hookCommand, type Installer, type Problem } from '../../install/installer.ts';
import { jsonHooks, jsonMcpServer, withHeading } from '../../install/json-additions.ts';
import { peekSettings } from '../../install/json-text.ts';
import { partsOf } from '../../steps/fields.ts';
import { copilotFolder, HEARD, HOOKS_FILE, SHELLS } from './hooks.ts';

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

export const copilotInstaller: Installer = {
  signs: { inProject: [HOOKS_FILE], executable: 'copilot' },
  additions() {
    // A hook that fails before a tool denies it. Both commands exit with 0 whatever happens.
    const hook = {
      type: 'command',
      bash: hookCommand('copilot', 'sh'),
      powershell: hookCommand('copilot', 'powershell'),
      timeoutSec: 10,
    };
    const entries = Object.entries(MATCHERS).map(([event, matcher]) => [event, matcher ? { ...hook, matcher } : hook]);
    return [
      withHeading(jsonHooks({ path: HOOKS_FILE }, Object.fromEntries(entries)), 'version', 1),
      jsonMcpServer({ path: '.github/mcp.json' }),
    ];
  },
  notes: ['Copilot CLI records its reasoning with no setting. It runs hooks only in a trusted folder.'],
  reasoningAdvice: 'Copilot CLI records reasoning wherever the model gives it. Choose a thinking model.',
  problems({ root, home, env }) {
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
    if (!trusted.some((path) => (root + sep).startsWith(join(path, sep))))
      problems.push({
        severity: 'warning',
        message: 'This folder is not listed as trusted, so its hooks may not run.',
        fix: 'Start `copilot` here, and trust the folder for later sessions too.',
      });
    return problems;
  },
};
