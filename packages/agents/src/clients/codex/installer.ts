import { join } from 'node:path';
import type { JsonObject } from '@throughline/core/records';
import { hookCommand, type Installer, type Problem, usualShell } from '../../install/installer.ts';
import { jsonHooks, nestedHooks, ourHooks } from '../../install/json-additions.ts';
import { peekSettings, valueAt } from '../../install/json-text.ts';
import { peekToml, tomlSetting } from '../../install/toml-additions.ts';
import { mcpServer } from './mcp-server.ts';

const HOOKS = '.codex/hooks.json';
const CONFIG = '.codex/config.toml';
const REVIEW = 'Start `codex` here, trust the project, and approve the Throughline hooks under /hooks.';

const MATCHERS = {
  SessionStart: null,
  UserPromptSubmit: null,
  PreToolUse: 'Bash',
  PostToolUse: '^(Bash|apply_patch|mcp__throughline__.*)$',
  SubagentStop: null,
  Stop: null,
  SessionEnd: null,
};

export const codexInstaller: Installer = {
  signs: { inProject: ['.codex'], executable: 'codex' },
  additions: ({ platform, variables }) => [
    jsonHooks(
      { path: HOOKS },
      nestedHooks(MATCHERS, (event) => ({
        command: hookCommand('codex', usualShell(platform)),
        timeout: event === 'SessionEnd' ? 3 : 10,
      })),
    ),
    tomlSetting('reasoning summaries', CONFIG, ['model_reasoning_summary'], 'model_reasoning_summary = "detailed"'),
    mcpServer(CONFIG, variables),
  ],
  notes: [`Codex runs no hook until you have reviewed it. ${REVIEW}`],
  reasoningAdvice: `Codex needs model_reasoning_summary = "detailed" in ${CONFIG}, and reads that file only in a trusted project.`,
  problems({ root, home, env }) {
    const user = peekToml(join(env.CODEX_HOME || join(home, '.codex'), 'config.toml'));
    const project = peekToml(join(root, CONFIG));
    const problems: Problem[] = [];
    const states = hookStates(join(root, HOOKS), user);
    const unreviewed = states.filter((state) => !state?.trusted_hash).length;
    if (unreviewed > 0)
      problems.push({
        severity: 'error',
        message: `${unreviewed} of ${states.length} hooks await your review, and Codex skips them without a word.`,
        fix: REVIEW,
      });
    if (states.some((state) => state?.enabled === false))
      problems.push({
        severity: 'error',
        message: 'A Throughline hook is turned off.',
        fix: 'Turn it on under /hooks in Codex.',
      });
    if ((valueAt(project, ['features', 'hooks']) ?? valueAt(user, ['features', 'hooks'])) === false)
      problems.push({
        severity: 'error',
        message: 'All hooks are turned off.',
        fix: 'Remove `hooks = false` from [features] in config.toml.',
      });
    if (project.model_reasoning_summary === 'none')
      problems.push({
        severity: 'warning',
        message: 'Reasoning summaries are turned off.',
        fix: `Set model_reasoning_summary = "detailed" in ${CONFIG}.`,
      });
    return problems;
  },
};

/** What the user's review left for each of our hooks. Only Codex writes it. */
function hookStates(file: string, user: JsonObject): (JsonObject | undefined)[] {
  return ourHooks(peekSettings(file)).map(([, event, i, , j]) => {
    const name = String(event)
      .replace(/(?<=.)[A-Z]/g, '_$&')
      .toLowerCase();
    return valueAt(user, ['hooks', 'state', `${file}:${name}:${i}:${j}`]) as JsonObject | undefined;
  });
}
