import { Writer } from './transcripts.ts';

export class Pi extends Writer {
  leaf = null;

  constructor({ second = 0, ...header } = {}) {
    super();
    this.second = second;
    this.add({ type: 'session', version: 3, id: 'p1', timestamp: this.tick(), cwd: '/work/shop', ...header });
  }

  message(message) {
    const [parentId, id] = [this.leaf, `e${this.second}`];
    this.leaf = id;
    return this.add({ type: 'message', id, parentId, timestamp: this.tick(), message });
  }

  user(text) {
    return this.message({ role: 'user', content: [{ type: 'text', text }] });
  }

  reply(blocks) {
    const content = blocks.map((block) => (typeof block === 'string' ? { type: 'text', text: block } : block));
    return this.message({ role: 'assistant', model: 'model-a', content, usage: { input: 5, output: 10 } });
  }

  /** A reply with one call, and its result. */
  call(id, name, input, { text = 'done', words = [], ...result } = {}) {
    this.reply([...words, { type: 'toolCall', id, name, arguments: input }]);
    return this.message({ role: 'toolResult', toolCallId: id, content: [{ type: 'text', text }], ...result });
  }
}
