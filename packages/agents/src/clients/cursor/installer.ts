import { join } from 'node:path';
import { type CommandOptions, portableCommand } from '../../install/command.ts';
import type { Addition, Installer, Level } from '../../install/installer.ts';
import { jsonMcpServer, withHeading } from '../../install/json-additions.ts';
import { jsonHooks } from '../../install/json-hooks.ts';

/** With no transcript to read, every part of a step has to come through a hook. */
const EVENTS: Record<string, CommandOptions & { matcher?: string }> = {
  sessionStart: {},
  beforeSubmitPrompt: {},
  afterAgentThought: {},
  afterAgentResponse: {},
  afterFileEdit: {},
  // A permission hook: after status 0 its output allows or denies the command, and invalid output denies it. After
  // status 1 Cursor reads no output, and goes on as if there were no hook.
  beforeShellExecution: { abstains: true },
  afterShellExecution: {},
  afterMCPExecution: {},
  postToolUse: { matcher: '^(Read|Delete|Write|Shell)$', flags: '--warn' },
  stop: {},
  sessionEnd: {},
};
const RELEASED_MATCHER = '^(Read|Delete)$';

function hooks(path: string, level: Level): Addition {
  const entries = Object.entries(EVENTS).map(([event, { matcher, ...options }]) => [
    event,
    { command: portableCommand('cursor', level, options), timeout: 10, ...(matcher ? { matcher } : {}) },
  ]);
  return withHeading(jsonHooks({ path }, Object.fromEntries(entries), [RELEASED_MATCHER]), 'version', 1);
}

export const cursorInstaller: Installer = {
  signs: { inProject: ['.cursor', '.cursorrules'], executable: 'cursor-agent' },
  additions: () => [hooks('.cursor/hooks.json', 'project'), jsonMcpServer({ path: '.cursor/mcp.json' })],
  userFolder: ({ home }) => join(home, '.cursor'),
  userAdditions: () => [hooks('hooks.json', 'user')],
  notes: () => ["Cursor has no setting for reasoning: it sends a thinking model's thoughts to the hook."],
  reasoningAdvice: 'Cursor sends thoughts only for a thinking model. Choose one.',
  problems: () => [],
};
