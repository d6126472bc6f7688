import { dirname, join, sep } from 'node:path';
import { portableCommand } from '../../install/command.ts';
import {
  type Addition,
  type Installer,
  type Level,
  type Machine,
  type Problem,
  TOP_FOLDER_ONLY,
} from '../../install/installer.ts';
import { jsonHooks, nestedHooks } from '../../install/json-hooks.ts';
import { peekSettings, valueAt } from '../../install/json-text.ts';
import { mcpServer } from './mcp-server.ts';

const SETTINGS = { path: '.gemini/settings.json', comments: true };
const TRUST = 'Start `gemini` here and trust the folder.';

const MATCHERS = {
  SessionStart: null,
  BeforeAgent: null,
  BeforeTool: '^run_shell_command$',
  AfterTool: '^(write_file|replace|run_shell_command|mcp_throughline_.*)$',
  AfterAgent: null,
  SessionEnd: null,
};

function hooks(path: string, level: Level): Addition {
  const hook = { name: 'throughline', command: portableCommand('gemini', level), timeout: 10_000 };
  return jsonHooks(
    { ...SETTINGS, path },
    nestedHooks(MATCHERS, () => hook),
  );
}

function userFolder({ home, env }: Machine): string {
  return join(env.GEMINI_CLI_HOME || home, '.gemini');
}

export const geminiInstaller: Installer = {
  signs: { inProject: ['.gemini', 'GEMINI.md'], executable: 'gemini' },
  additions: ({ variables }) => [hooks(SETTINGS.path, 'project'), mcpServer(SETTINGS, variables)],
  userFolder,
  userAdditions: () => [hooks('settings.json', 'user')],
  notes: (_machine, level) => [
    'Gemini CLI records its thoughts with no setting. It runs hooks only in a trusted folder.',
    ...(level === 'project' ? [TOP_FOLDER_ONLY] : []),
  ],
  reasoningAdvice: 'Gemini CLI records thoughts wherever the model gives them. Choose a thinking model.',
  problems(machine) {
    const [root, folder] = [machine.root, userFolder(machine)];
    const [project, user] = [peekSettings(join(root, SETTINGS.path)), peekSettings(join(folder, 'settings.json'))];
    const setting = (...path: string[]): unknown => valueAt(project, path) ?? valueAt(user, path);
    const problems: Problem[] = [];
    const disabled = setting('hooksConfig', 'disabled');
    if (setting('hooksConfig', 'enabled') === false || (Array.isArray(disabled) && disabled.includes('throughline')))
      problems.push({
        severity: 'error',
        message: 'The hooks are turned off.',
        fix: 'Turn them on under "hooksConfig" in Gemini CLI\'s settings.',
      });
    const checksTrust = valueAt(user, ['security', 'folderTrust', 'enabled']) !== false;
    if (checksTrust && !isTrusted(root, join(folder, 'trustedFolders.json')))
      problems.push({
        severity: 'warning',
        message: 'This folder is not listed as trusted, so its hooks may not run.',
        fix: TRUST,
      });
    return problems;
  },
};

/** The rule with the longest path decides. */
function isTrusted(root: string, file: string): boolean {
  const [rule] = Object.entries(peekSettings(file))
    .filter(([path, level]) => (root + sep).startsWith(join(level === 'TRUST_PARENT' ? dirname(path) : path, sep)))
    .sort(([a], [b]) => b.length - a.length);
  return rule !== undefined && rule[1] !== 'DO_NOT_TRUST';
}
