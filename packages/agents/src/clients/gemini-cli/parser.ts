import { type JsonObject, sha256 } from '@throughline/core/records';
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
import { newStep, type Step, type Thread } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { isClientsOwn, pathsShown, promptOf, replyOf } from './messages.ts';
import { geminiProfile } from './profile.ts';

/** A message is written again as its calls end, so this many stay open while there is more to read. */
const WINDOW = 8;

interface Reply {
  id: string;
  timestamp: string;
  prompt: string | null;
  rewoundTo: string | null;
  message: JsonObject;
  /** When a person last spoke, where that was since the reply before. */
  promptedAt: string | null;
  before: Reply | null;
}

export class GeminiParser implements StepParser {
  private readonly thread: Thread;
  private readonly cwdHash: string | null;
  private readonly queue: Reply[] = [];
  /** When each message was first written. */
  private readonly seen = new Map<string, string>();
  private cwd: string | null;
  private time: string | null;
  private prompts: { id: string; text: string | null }[] = [];
  private rewoundTo: string | null = null;
  private promptedAt: string | null = null;

  constructor(head: TranscriptHead, carried: JsonObject = {}) {
    this.thread = { client: geminiProfile.client, sessionId: head.sessionId, subagent: null };
    this.cwd = head.cwd ?? textOf(carried.cwd);
    this.cwdHash = head.cwdHash ?? null;
    this.time = head.startedAt;
  }

  push(record: JsonObject): void {
    const own = nameOf(record.sessionId);
    if (own && record.kind === 'subagent') this.thread.subagent ??= { id: own, type: null, startedBy: null };
    if (typeof record.$rewindTo === 'string') this.rewind(record.$rewindTo);
    const removed = partsOf(objectOf(record.$patch).removeIds);
    if (removed.length > 0) this.prompts = this.prompts.filter(({ id }) => !removed.includes(id));
    for (const message of objectsOf(record.messages ?? objectOf(record.$set).messages ?? [record]))
      this.pushMessage(message);
  }

  take(caughtUp: boolean): Step[] {
    const steps: Step[] = [];
    for (let reply = this.queue[0]; reply && this.queue.length > (caughtUp ? 1 : WINDOW); reply = this.queue[0]) {
      const step = this.stepOf(reply);
      if (this.queue.length <= WINDOW && step.calls.some(({ outcome }) => outcome === 'unknown')) break;
      this.queue.shift();
      reply.before = null;
      steps.push(step);
    }
    return steps;
  }

  pending(): Step[] {
    return this.queue.map((reply) => this.stepOf(reply));
  }

  carried(): JsonObject {
    return { cwd: this.cwd };
  }

  /** The message is taken back, with all that came after it. */
  private rewind(id: string): void {
    const unanswered = this.prompts.findIndex((prompt) => prompt.id === id);
    this.prompts.length = Math.max(0, unanswered);
    if (unanswered < 0) this.rewoundTo = this.seen.get(id) ?? null;
  }

  private pushMessage(message: JsonObject): void {
    const id = nameOf(message.id);
    const timestamp = timeOf(message.timestamp) ?? this.time;
    if (!id || !timestamp || (message.type !== 'gemini' && message.type !== 'user')) return;
    this.time = timestamp;
    if (this.cwd === null) this.cwd = this.projectFolder(message);
    const isKnown = this.seen.has(id);
    if (!isKnown) this.seen.set(id, timestamp);
    if (isKnown) {
      const reply = this.queue.findLast((held) => held.id === id);
      if (reply) reply.message = message;
    } else if (isClientsOwn(message)) this.prompts = [];
    else if (message.type === 'user') {
      this.prompts.push({ id, text: promptOf(message) });
      this.promptedAt = timestamp;
    } else {
      const { promptedAt } = this;
      this.queue.push({
        id,
        timestamp,
        prompt: paragraphs(this.prompts.map(({ text }) => text)),
        rewoundTo: this.rewoundTo,
        message,
        promptedAt,
        before: this.queue.at(-1) ?? null,
      });
      Object.assign(this, { prompts: [], promptedAt: null, rewoundTo: null });
    }
  }

  /** Older chats name their folder only by its hash. */
  private projectFolder(message: JsonObject): string | null {
    for (const path of this.cwdHash ? pathsShown(message) : []) {
      for (const { index } of path.slice(0, 1_000).matchAll(/[/\\]/g))
        if (sha256(path.slice(0, index)) === this.cwdHash) return path.slice(0, index);
    }
    return null;
  }

  private stepOf({ id, timestamp, prompt, rewoundTo, message, promptedAt, before }: Reply): Step {
    const askedAt = promptedAt ?? timeOf(objectsOf(before?.message.toolCalls).at(-1)?.timestamp);
    const durationMs = millisecondsBetween(askedAt, timestamp);
    return newStep({
      id,
      thread: this.thread,
      timestamp,
      durationMs,
      cwd: this.cwd,
      prompt,
      rewoundTo,
      ...replyOf(message),
    });
  }
}
