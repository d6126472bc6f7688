import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject } from '@throughline/core/records';
import { powershellCommand, shCommand } from '../../install/command.ts';
import type { Addition, Installer, Level, Machine, Problem } from '../../install/installer.ts';
import { jsonHooks, nestedHooks, ourHooks } from '../../install/json-hooks.ts';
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

/** A review covers the command for the reviewer's system. Changing one turns the hook off there until the next. */
function hooks(path: string, level: Level): Addition {
  const commands = { command: shCommand('codex', level), commandWindows: powershellCommand('codex') };
  return jsonHooks(
    { path },
    nestedHooks(MATCHERS, (event) => ({ ...commands, timeout: event === 'SessionEnd' ? 3 : 10 })),
  );
}

function summaries(path: string): Addition {
  return tomlSetting('reasoning summaries', path, ['model_reasoning_summary'], 'model_reasoning_summary = "detailed"');
}

function userFolder({ home, env }: Machine): string {
  return env.CODEX_HOME || join(home, '.codex');
}

export const codexInstaller: Installer = {
  signs: { inProject: ['.codex'], executable: 'codex' },
  additions: ({ root, mainCheckout, variables }) => [
    { ...hooks(HOOKS, 'project'), checkout: mainCheckout },
    // A linked worktree's own copy is never read, but may be committed. One that is there is kept up to date.
    ...(mainCheckout !== root && existsSync(join(root, HOOKS))
      ? [{ ...hooks(HOOKS, 'project'), add: (text: string) => text }]
      : []),
    summaries(CONFIG),
    mcpServer(CONFIG, variables),
  ],
  userFolder,
  userAdditions: () => [hooks('hooks.json', 'user'), summaries('config.toml')],
  notes: ({ root, mainCheckout }, level) => [
    `Codex runs no hook until you have reviewed it. ${REVIEW}`,
    ...(level === 'project' && mainCheckout !== root
      ? ["In a linked worktree it reads the main checkout's hooks, so they are there."]
      : []),
  ],
  reasoningAdvice: `Codex needs model_reasoning_summary = "detailed" in ${CONFIG}, and reads that file only in a trusted project.`,
  problems(machine, levels) {
    const user = peekToml(join(userFolder(machine), 'config.toml'));
    const project = peekToml(join(machine.root, CONFIG));
    const problems: Problem[] = [];
    const files = filesRead(machine, levels);
    if (files.length === 0)
      problems.push({
        severity: 'error',
        message: "Codex reads the main checkout's hooks only where the worktree has a .codex folder of its own.",
        fix: 'Run `throughline init --agent codex` here, or commit .codex.',
      });
    // One file whose hooks all run is enough.
    const sets = files.map((file) => hookStates(file, user));
    const states =
      sets.find((set) => set.every((state) => state?.trusted_hash && state.enabled !== false)) ?? sets[0] ?? [];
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

function filesRead(machine: Machine, levels: readonly Level[]): string[] {
  const project = existsSync(join(machine.root, '.codex')) ? [join(machine.mainCheckout, HOOKS)] : [];
  return levels.flatMap((level) => (level === 'user' ? join(userFolder(machine), 'hooks.json') : project));
}

/** What the user's review left for each of our hooks. Only Codex writes it. */
function hookStates(file: string, user: JsonObject): (JsonObject | undefined)[] {
  return ourHooks(peekSettings(file)).map(([, event, i, , j]) => {
    const name = String(event)
      .replace(/(?<=.)[A-Z]/g, '_$&')
      .toLowerCase();
    return valueAt(user, ['hooks', 'state', `${file}:${name}:${i}:${j}`]) as JsonObject | undefined;
  });
}
