import { execFileSync } from 'node:child_process';
import { appendFileSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { refresh } from '@throughline/runtime/refresh';
import { expect } from 'vitest';
import { sandbox } from '../kit/index.ts';

/** No background process and no time limit, so that a busy machine changes no result. */
export const STEADY = { COT_BACKGROUND_DRAIN: 'false', COT_HOOK_TIMEOUT_MS: '120000' };

/** A repository with one commit, in which capture is on. */
export function enrolled(files = {}, settings = {}) {
  const box = sandbox({ ...STEADY, ...settings });
  box.write({ 'README.md': '# Library\n', ...files, '.git/throughline/enrolled': '{}' });
  box.commit('Start');
  return box;
}

export async function hook(box, payload, options = {}) {
  const { status, stdout, stderr } = await box.run(['hook', ...(options.args ?? [])], {
    input: JSON.stringify(payload),
    ...options,
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** What the store holds once the spool is drained. Each call is a new reader, as each command is. */
export async function captured(box, options = {}) {
  const project = options.project ?? (await box.open(options));
  await refresh(project, options);
  const { store } = project.context;
  const revisions = await findAll(store, { from: 'revision', order: ['created_at'] });
  return {
    project,
    revisions,
    traces: await findAll(store, { from: 'trace', order: ['timestamp'] }),
    changes: revisions.map((revision) => `${revision.change} ${revision.artifact_path}`).sort(),
  };
}

export function filesBelow(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths.filter((path) => statSync(path).isFile());
}

let serial = 0;
let clock = 0;

/** The time, but never the same twice, so that steps sort in order. */
function tick() {
  clock = Math.max(clock + 1, Date.now());
  return new Date(clock).toISOString();
}

/** Plays Claude Code: it does the work, runs the hook, and writes the transcript. With `lag`, only on `catchUp`. */
export function claude(
  box,
  { session = 'session-a', cwd = box.root, env = {}, lag = false, subagent = null, callId = null } = {},
) {
  const transcript = join(box.home, '.claude/projects/library', `${session}.jsonl`);
  const file = subagent ? transcript.replace('.jsonl', `/subagents/agent-${subagent}.jsonl`) : transcript;
  const unwritten = [];
  const send = (event, fields = {}) => {
    const who = subagent ? { agent_id: subagent, agent_type: 'general-purpose' } : {};
    const payload = {
      session_id: session,
      transcript_path: transcript,
      cwd,
      hook_event_name: event,
      ...who,
      ...fields,
    };
    return hook(box, payload, { cwd, env });
  };
  const catchUp = () => {
    mkdirSync(dirname(file), { recursive: true });
    appendFileSync(file, unwritten.splice(0).join(''));
  };
  const line = (type, message, more = {}) => {
    const about = {
      sessionId: session,
      cwd,
      version: '2.1.0',
      isSidechain: subagent !== null,
      agentId: subagent ?? undefined,
    };
    const record = { type, uuid: `line-${++serial}`, timestamp: tick(), ...about, message, ...more };
    unwritten.push(`${JSON.stringify(record)}\n`);
    if (!lag) catchUp();
  };
  const reply = (content, stop_reason) =>
    line('assistant', {
      id: `msg-${++serial}`,
      role: 'assistant',
      model: 'model-1',
      content,
      stop_reason,
      usage: { output_tokens: 40 },
    });

  /** Starts a call, and returns the function that ends it. */
  async function begin(name, input, thinking = `About to use ${name}.`) {
    const id = callId ?? `call-${++serial}`;
    reply(
      [
        { type: 'thinking', thinking },
        { type: 'tool_use', id, name, input },
      ],
      'tool_use',
    );
    const fields = { tool_name: name, tool_input: input, tool_use_id: id };
    if (name === 'Bash') await send('PreToolUse', fields);
    return async (response = {}, { failed = false, ...more } = {}) => {
      const printed = await (failed
        ? send('PostToolUseFailure', { ...fields, error: 'Exit code 1' })
        : send('PostToolUse', { ...fields, tool_response: response, ...more }));
      const content = [{ type: 'tool_result', tool_use_id: id, content: 'done', is_error: failed }];
      line('user', { role: 'user', content }, { toolUseResult: response });
      return printed;
    };
  }

  const run = (command) => {
    try {
      execFileSync('sh', ['-c', command], { cwd, env: box.env, stdio: 'ignore' });
      return true;
    } catch {
      return false;
    }
  };

  return {
    transcript,
    send,
    begin,
    run,
    catchUp,
    async prompt(prompt) {
      if (!subagent) await send('UserPromptSubmit', { prompt });
      line('user', { role: 'user', content: prompt });
    },
    async write(path, content, thinking = undefined) {
      const file_path = join(cwd, path);
      const end = await begin('Write', { file_path, content }, thinking);
      mkdirSync(dirname(file_path), { recursive: true });
      appendFileSync(file_path, content);
      return end({ type: 'create', filePath: file_path, content, structuredPatch: [] });
    },
    /** `meanwhile` happens between the command's two hooks. */
    async shell(command, meanwhile = () => {}) {
      const end = await begin('Bash', { command });
      const worked = run(command);
      await meanwhile();
      return end({ stdout: '' }, { failed: !worked });
    },
    async stop(text = 'Done.') {
      reply([{ type: 'text', text }], 'end_turn');
      await send(subagent ? 'SubagentStop' : 'Stop', { last_assistant_message: text });
    },
  };
}
