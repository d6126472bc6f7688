import { type Addition, hookCommand, type Installer, usualShell } from '../../install/installer.ts';
import { jsonHooks, jsonMcpServer } from '../../install/json-additions.ts';
import { parseSettings, withValue } from '../../install/json-text.ts';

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
  const plain = jsonHooks({ path: '.cursor/hooks.json' }, Object.fromEntries(entries));
  return {
    ...plain,
    add: (text) => plain.add('version' in parseSettings(text) ? text : withValue(text, ['version'], 1)),
    remove(text) {
      const rest = plain.remove(text);
      return rest !== text && Object.keys(parseSettings(rest)).join() === 'version' ? '' : rest;
    },
  };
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
