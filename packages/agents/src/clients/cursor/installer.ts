import { type Addition, hookCommand, type Installer, usualShell } from '../../install/installer.ts';
import { jsonHooks, jsonMcpServer, withHeading } from '../../install/json-additions.ts';

/** With no transcript to read, every part of a step has to come through a hook. */
const MATCHERS = {
  sessionStart: null,
  beforeSubmitPrompt: null,
  afterAgentThought: null,
  afterAgentResponse: null,
  afterFileEdit: null,
  beforeShellExecution: null,
  afterShellExecution: null,
  afterMCPExecution: null,
  postToolUse: '^(Read|Delete)$',
  stop: null,
  sessionEnd: null,
};

function hooks(command: string): Addition {
  const entries = Object.entries(MATCHERS).map(([event, matcher]) => [
    event,
    { command, timeout: 10, ...(matcher ? { matcher } : {}) },
  ]);
  return withHeading(jsonHooks({ path: '.cursor/hooks.json' }, Object.fromEntries(entries)), 'version', 1);
}

export const cursorInstaller: Installer = {
  signs: { inProject: ['.cursor', '.cursorrules'], executable: 'cursor-agent' },
  additions: ({ platform }) => [
    hooks(hookCommand('cursor', usualShell(platform))),
    jsonMcpServer({ path: '.cursor/mcp.json' }),
  ],
  notes: ["Cursor has no setting for reasoning: it sends a thinking model's thoughts to the hook."],
  reasoningAdvice: 'Cursor sends thoughts only for a thinking model. Choose one.',
  problems: () => [],
};
