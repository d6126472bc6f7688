import type { JsonObject } from '@throughline/core/records';
import {
  millisecondsBetween,
  nameOf,
  objectOf,
  objectsOf,
  paragraphs,
  partsOf,
  textOf,
  timeOf,
} from '../../steps/fields.ts';
import { newStep, type RawCall, type Step, type Usage } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { plus, Replies, type Reply, usageOf } from '../../transcripts/replies.ts';
import { piCall } from './calls.ts';
import { callIdOf } from './hooks.ts';
import { piProfile } from './profile.ts';
import { promptOf } from './prompts.ts';

export class PiParser implements StepParser {
  private readonly head: TranscriptHead;
  private readonly replies = new Replies(piCall);
  /** Entries form a tree. For each one that a prompt awaits its reply at, that prompt. */
  private readonly unanswered = new Map<unknown, string>();
  /** For each entry, when the last reply on its branch came. */
  private readonly repliedAt = new Map<unknown, string>();
  /** The session that this one is a fork of. */
  private original: string | null;
  private lastId: unknown;
  private reply: Reply | null = null;
  /** What compactions and summaries have cost since the last reply. */
  private aside: Usage | null = null;
  private time: string | null;

  constructor(head: TranscriptHead, carried: JsonObject = {}) {
    this.original = textOf(carried.original);
    this.head = head;
    this.time = head.startedAt;
  }

  push(entry: JsonObject): void {
    if (entry.type === 'session') {
      this.original = /(?:^|[/\\])[\dTZ-]+_([^/\\]+)\.jsonl$/.exec(textOf(entry.parentSession) ?? '')?.[1] ?? null;
      return;
    }
    const askedAt = this.time;
    const time = timeOf(entry.timestamp) ?? askedAt;
    if (!time) return;
    this.time = time;
    // A fork's copies are counted in their original.
    if (entry.usage && time >= (this.head.startedAt ?? ''))
      this.aside = plus(this.aside, usageOf(objectOf(entry.usage)));
    const message = objectOf(entry.message);
    // Where an entry's parent is on a damaged line, nothing shows a rewind.
    const parent = entry.parentId && !this.repliedAt.has(entry.parentId) ? this.lastId : entry.parentId;
    this.lastId = entry.id;
    // The first format had no ids, and so is one line of entries under `undefined`.
    let prompt = this.unanswered.get(parent) ?? null;
    let repliedAt = this.repliedAt.get(parent);
    if (message.role === 'user') prompt = paragraphs([prompt, promptOf(message.content)]);
    else if (message.role === 'toolResult') this.pushResult(message, time);
    else if (message.role === 'assistant' && objectsOf(message.content).length > 0) {
      this.pushReply(`${entry.id} ${time}`, message, {
        timestamp: time,
        prompt,
        rewoundTo: this.rewoundTo(entry, repliedAt),
        durationMs: millisecondsBetween(askedAt, time),
      });
      prompt = null;
      repliedAt = time;
    }
    this.repliedAt.set(entry.id, repliedAt ?? '');
    if (prompt) this.unanswered.set(entry.id, prompt);
    else this.unanswered.delete(entry.id);
  }

  take(): Step[] {
    return this.replies.take();
  }

  pending(): Step[] {
    return this.replies.pending();
  }

  carried(): JsonObject {
    return { original: this.original };
  }

  /** Just after the reply that a branch grows from, unless that is the last one in the file. */
  private rewoundTo({ parentId }: JsonObject, repliedAt: string | undefined): string | null {
    if (!parentId || repliedAt === undefined || repliedAt === (this.reply?.step.timestamp ?? '')) return null;
    return new Date((Date.parse(repliedAt) || 0) + 1).toISOString();
  }

  private pushReply(
    id: string,
    message: JsonObject,
    given: Pick<Step, 'timestamp' | 'prompt' | 'rewoundTo' | 'durationMs'>,
  ): void {
    const { sessionId, cwd, startedAt } = this.head;
    const blocks = (type: string): JsonObject[] => objectsOf(message.content).filter((block) => block.type === type);
    const copiedFrom = given.timestamp < (startedAt ?? '') ? this.original : null;
    if (this.reply) this.reply.closed = true;
    this.reply = this.replies.add(
      newStep({
        id,
        ...given,
        thread: { client: piProfile.client, sessionId: copiedFrom ?? sessionId, subagent: null },
        source: copiedFrom ? 'copy' : 'transcript',
        cwd,
        model: nameOf(message.model),
        thinking: paragraphs(blocks('thinking').map(({ thinking, redacted }) => (redacted ? null : textOf(thinking)))),
        text: paragraphs(partsOf(blocks('text'))),
        usage: plus(usageOf(objectOf(message.usage)), this.aside),
      }),
    );
    this.aside = null;
    for (const block of blocks('toolCall')) {
      const callId = callIdOf(block.id);
      if (callId)
        this.replies.request(this.reply, { id: callId, tool: nameOf(block.name) ?? 'unknown', input: block.arguments });
    }
    this.reply.closed = this.reply.open.size === 0;
  }

  private pushResult(result: JsonObject, time: string): void {
    const { reply } = this;
    const request = reply?.open.get(callIdOf(result.toolCallId) ?? '');
    if (!reply || !request) return;
    this.replies.answer(
      reply,
      { result, outcome: result.isError ? 'failed' : 'succeeded', ...request },
      time,
      nestedCalls(result),
    );
    reply.closed = reply.open.size === 0;
  }
}

/** What a script did in code mode. */
function nestedCalls({ nestedCalls: nested }: JsonObject): RawCall[] {
  return objectsOf(objectOf(nested).calls).flatMap(({ id: given, name, status, arguments: input }) => {
    const id = callIdOf(given);
    const outcome = status === 'ok' ? 'succeeded' : status === 'error' ? 'failed' : 'unknown';
    return id ? { id, tool: nameOf(name) ?? 'unknown', input, result: null, outcome } : [];
  });
}
