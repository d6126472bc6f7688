import { Writer } from './transcripts.ts';

export class Copilot extends Writer {
  /** Set it for a subagent's events. */
  agentId = undefined;

  constructor({ sessionId = 'c1', second = 0, ...context } = {}) {
    super();
    Object.assign(this, { sessionId, second });
    this.event('session.start', { sessionId, copilotVersion: '1.0.90', context: { cwd: '/work/shop', ...context } });
  }

  event(type, data = {}) {
    return this.add({ type, data, agentId: this.agentId, id: `event-${this.second}`, timestamp: this.tick() });
  }

  user(content, more = {}) {
    return this.event('user.message', { content, ...more });
  }

  /** `calls` are `[id, name, arguments]`. */
  reply(content, calls = [], more = {}) {
    const id = `${this.sessionId}-${this.second}`;
    const toolRequests = calls.map(([toolCallId, name, input]) => ({ toolCallId, name, arguments: input }));
    this.event('session.usage_record', { usage: { apiCallId: id, inputTokens: 50, outputTokens: 10 } });
    return this.event('assistant.message', { messageId: id, apiCallId: id, content, toolRequests, ...more });
  }

  result(toolCallId, content = 'done', { detailedContent = undefined, error = undefined } = {}) {
    const result = error ? undefined : { content, detailedContent };
    return this.event('tool.execution_complete', { toolCallId, success: !error, result, error });
  }

  call(id, name, input, content = undefined, more = {}) {
    return this.reply('', [[id, name, input]])
      .result(id, content, more)
      .event('assistant.turn_end');
  }
}
