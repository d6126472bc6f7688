import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

let clock = 0;

/** Records in the shapes that the agents write, with a clock that moves on a second with each. */
export class Writer {
  records = [];
  second = 0;

  tick() {
    return new Date(Date.UTC(2026, 2, 2, 9, 0, this.second++)).toISOString();
  }

  /** From here on the clock is the real one, but never the same twice, so that steps sort in order. */
  live() {
    this.tick = () => {
      this.second++;
      clock = Math.max(clock + 1, Date.now());
      return new Date(clock).toISOString();
    };
    return this;
  }

  add(record) {
    this.records.push(record);
    return this;
  }

  text() {
    return this.records.map((record) => `${JSON.stringify(record)}\n`).join('');
  }

  save(path, text = this.text()) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
    return path;
  }
}

export class Claude extends Writer {
  constructor(envelope = {}) {
    super();
    this.envelope = {
      sessionId: 's1',
      cwd: '/work/shop',
      gitBranch: 'main',
      version: '2.1.200',
      isSidechain: false,
      ...envelope,
    };
    this.name = this.envelope.agentId ?? this.envelope.sessionId;
  }

  line(type, fields) {
    const parentUuid = this.records.at(-1)?.uuid ?? null;
    return this.add({
      parentUuid,
      ...this.envelope,
      type,
      uuid: `${this.name}-${this.second}`,
      timestamp: this.tick(),
      ...fields,
    });
  }

  user(content, fields = {}) {
    return this.line('user', { message: { role: 'user', content }, ...fields });
  }

  /** One line for each block. Only the last has the real token count. */
  reply(id, blocks, tokens = 10) {
    for (const block of blocks) {
      const usage = { input_tokens: 5, output_tokens: block === blocks.at(-1) ? tokens : 1 };
      const content = [typeof block === 'string' ? { type: 'text', text: block } : block];
      this.line('assistant', { message: { id, role: 'assistant', model: 'model-a', content, usage } });
    }
    return this;
  }

  result(id, toolUseResult = undefined, block = {}) {
    return this.user([{ type: 'tool_result', tool_use_id: id, content: 'done', ...block }], { toolUseResult });
  }

  /** A reply with one call, and its result. */
  call(id, name, input, toolUseResult = undefined, block = {}) {
    return this.reply(`message-${id}`, [toolUse(id, name, input)]).result(id, toolUseResult, block);
  }

  write(id, path, content = 'export const answer = compute(42);\n') {
    return this.call(
      id,
      'Write',
      { file_path: /^\/|^\w:/.test(path) ? path : `${this.envelope.cwd}/${path}`, content },
      { type: 'create' },
    );
  }
}

export const toolUse = (id, name, input) => ({ type: 'tool_use', id, name, input });
export const thinking = (text) => ({ type: 'thinking', thinking: text, signature: 'c2ln' });

export class Codex extends Writer {
  total = 0;

  constructor(meta = {}) {
    super();
    this.cwd = meta.cwd ?? '/work/shop';
    this.line('session_meta', {
      id: 'c1',
      cwd: this.cwd,
      cli_version: '0.130.0',
      git: { branch: 'main', commit_hash: 'abc123' },
      ...meta,
    });
    this.line('turn_context', { cwd: this.cwd, model: 'model-b' });
  }

  line(type, payload) {
    return this.add({ timestamp: this.tick(), ordinal: this.records.length, type, payload });
  }

  item(payload) {
    return this.line('response_item', payload);
  }

  event(payload) {
    return this.line('event_msg', payload);
  }

  user(message) {
    return this.item({ type: 'message', role: 'user', content: [{ text: message }] }).event({
      type: 'user_message',
      message,
    });
  }

  think(text) {
    return this.event({ type: 'agent_reasoning', text }).item({ type: 'reasoning', summary: [{ text }] });
  }

  say(text) {
    return this.event({ type: 'agent_message', message: text }).item({
      type: 'message',
      role: 'assistant',
      content: [{ text }],
    });
  }

  call(call_id, name, input) {
    const given =
      typeof input === 'string'
        ? { type: 'custom_tool_call', input }
        : { type: 'function_call', arguments: JSON.stringify(input) };
    return this.item({ ...given, call_id, name, status: 'completed' });
  }

  output(call_id, output) {
    return this.item({ type: 'function_call_output', call_id, output });
  }

  /** With 0, it repeats the count before. */
  count(tokens) {
    this.total += tokens;
    this.last = tokens || this.last;
    const info = { total_token_usage: { output_tokens: this.total }, last_token_usage: { output_tokens: this.last } };
    return this.event({ type: 'token_count', info });
  }
}

export class Gemini extends Writer {
  constructor(header = {}) {
    super();
    this.add({ sessionId: 'g1', projectHash: 'f00d', startTime: this.tick(), ...header });
  }

  user(text) {
    return this.add({ id: `user-${this.second}`, timestamp: this.tick(), type: 'user', content: [{ text }] });
  }

  /** It is written first without its calls, then with them scheduled, then with them ended. */
  reply(id, content, toolCalls = []) {
    const thoughts = [{ subject: 'Plan', description: `Thinking about ${id}.` }];
    const message = {
      id,
      timestamp: this.tick(),
      type: 'gemini',
      content,
      thoughts,
      tokens: { output: 10 },
      model: 'model-c',
    };
    this.add(message).add({ $set: { lastUpdated: this.tick() } });
    if (toolCalls.length === 0) return this;
    this.add({
      ...message,
      toolCalls: toolCalls.map(({ id, name, args }) => ({ id, name, args, status: 'scheduled' })),
    });
    return this.add({
      ...message,
      toolCalls: toolCalls.map((call) => ({ status: 'success', timestamp: this.tick(), ...call })),
    });
  }

  /** The older format: one document, with each message once. */
  document() {
    const messages = new Map(this.records.filter(({ id }) => id).map((message) => [message.id, message]));
    return JSON.stringify({ ...this.records[0], messages: [...messages.values()] }, null, 2);
  }
}

export const PATCHED = 'Exit code: 0\nOutput:\nSuccess. Updated the following files:\n';
export const patch = (...lines) => ['*** Begin Patch', ...lines, '*** End Patch'].join('\n');
