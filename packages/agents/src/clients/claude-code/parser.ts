import type { JsonObject } from '@throughline/core/records';
import { nameOf, objectOf, objectsOf, paragraphs, partsOf, textOf, timeOf } from '../../steps/fields.ts';
import { newStep, type Step } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { Branches } from './branches.ts';
import { claudeCall } from './calls.ts';
import { claudeProfile } from './profile.ts';
import { refusalWords, userWords } from './prompts.ts';
import { type OpenCall, opensAnother, type Reply, type Sighting, stepOf, usageOf } from './reply.ts';
import { type Conversation, threadFinder } from './threads.ts';

/** Lines come out of order, so this many replies stay open while there is more to read. */
const WINDOW = 16;
/** After this many later replies in its thread, a call's result isn't coming. */
const PATIENCE = 8;
const MAX_HELD = 2_000;

interface Result {
  block: JsonObject;
  detail: unknown;
  time: string | null;
}

function keyOf(id: string, { subagent }: Conversation): string {
  return subagent ? `${subagent.id} ${id}` : id;
}

export class ClaudeParser implements StepParser {
  private readonly head: TranscriptHead;
  private readonly threadOf: (record: JsonObject) => Conversation;
  private readonly queue: Reply[] = [];
  private readonly replies = new Map<string, Sighting>();
  private readonly awaited = new Map<string, OpenCall>();
  private readonly earlyResults = new Map<string, Result>();
  /** The calls that start subagents, by their prompts, which is all that joins them in older versions. */
  private readonly delegations = new Map<string, { id: string; type: string | null }>();
  private readonly branches = new Branches();
  private time: string | null;

  constructor(head: TranscriptHead, meta: JsonObject) {
    this.head = head;
    this.threadOf = threadFinder(meta);
    this.time = head.startedAt;
  }

  push(record: JsonObject): void {
    const { type, uuid } = record;
    if (type === 'progress') this.pushProgress(record);
    else if (typeof uuid === 'string' || type === 'user' || type === 'assistant') {
      const thread = this.threadOf(record);
      if (typeof uuid === 'string' && !this.branches.add(uuid)) return;
      if (type === 'assistant') this.pushReply(record, thread);
      else if (type === 'user') this.pushUser(record, thread);
      else if (record.subtype === 'local_command' && thread.command) thread.command.answered = true;
      else if (type === 'attachment') {
        const queued = objectOf(record.attachment);
        if (queued.type === 'queued_command' && (queued.commandMode ?? 'prompt') === 'prompt')
          this.hear(queued, queued.prompt, thread);
      }
    }
  }

  take(caughtUp: boolean): Step[] {
    const steps: Step[] = [];
    for (let reply = this.queue[0]; reply && this.isFinished(reply, caughtUp); reply = this.queue[0]) {
      this.queue.shift();
      const sighting = this.replies.get(keyOf(reply.step.id, reply.thread));
      if (sighting?.reply === reply) sighting.reply = null;
      for (const call of reply.calls) if (this.awaited.get(call.id) === call) this.awaited.delete(call.id);
      steps.push(stepOf(reply));
    }
    return steps;
  }

  pending(): Step[] {
    return this.queue.map(stepOf);
  }

  private isFinished({ thread, number, calls }: Reply, caughtUp: boolean): boolean {
    const later = thread.replies - number;
    if (this.queue.length <= WINDOW && !(caughtUp && later > 0)) return false;
    return later >= PATIENCE || this.queue.length > MAX_HELD || calls.every(({ answered }) => answered);
  }

  /** Some versions repeat a subagent's calls in the parent's file, which may be the only one that was kept. */
  private pushProgress(record: JsonObject): void {
    const data = objectOf(record.data);
    if (data.type !== 'agent_progress' || !nameOf(data.agentId)) return;
    const inner = {
      ...record,
      uuid: null,
      ...objectOf(data.message),
      isSidechain: true,
      agentId: data.agentId ?? null,
    };
    const { subagent } = this.threadOf(inner);
    if (subagent) subagent.startedBy ??= nameOf(record.parentToolUseID);
    if (objectOf(data.message).type !== 'progress' && objectOf(data.message).type) this.push(inner);
  }

  private pushReply(record: JsonObject, thread: Conversation): void {
    const message = objectOf(record.message);
    const id = nameOf(message.id) ?? nameOf(record.uuid);
    const time = timeOf(record.timestamp) ?? this.time;
    if (!id || !time || message.model === '<synthetic>') return;
    this.time = time;
    const seen = this.replies.get(keyOf(id, thread));
    const isAnother = seen !== undefined && opensAnother(seen, record, thread);
    thread.reusesIds ||= isAnother;
    thread.addressed = false;
    const reply = seen && !isAnother ? seen.reply : this.openReply(id, time, record, thread);
    if (!reply) return;
    if (time > reply.lastAt) reply.lastAt = time;
    reply.ended ||= Boolean(message.stop_reason) && message.stop_reason !== 'tool_use';
    // Each line repeats the usage, and early ones may hold a placeholder.
    const usage = usageOf(message);
    if (usage && (usage.output ?? 0) >= (reply.step.usage?.output ?? 0)) reply.step.usage = usage;

    if (typeof message.content === 'string') reply.text.push(message.content);
    for (const block of objectsOf(message.content)) {
      const words = textOf(block.type === 'thinking' ? block.thinking : block.type === 'text' ? block.text : null);
      const kept = block.type === 'thinking' ? reply.thinking : reply.text;
      if (words && words !== '(no content)' && !kept.includes(words)) kept.push(words);
      if (block.type === 'tool_use') this.pushCall(block, reply);
    }
  }

  private openReply(id: string, timestamp: string, record: JsonObject, thread: Conversation): Reply {
    // A fork repeats the replies of the session that it came from, and they stay that session's.
    const original = thread.subagent ? null : nameOf(record.requestSessionId);
    const sessionId = original ?? nameOf(record.sessionId) ?? this.head.sessionId;
    const step = newStep({
      id,
      thread: { client: claudeProfile.client, sessionId, subagent: thread.subagent },
      timestamp,
      clientVersion: nameOf(record.version),
      model: nameOf(objectOf(record.message).model),
      cwd: textOf(record.cwd) ?? this.head.cwd,
      gitBranch: nameOf(record.gitBranch),
      prompt: paragraphs([
        ...thread.prompts.map(({ text }) => text),
        thread.command?.answered === false ? thread.command.text : null,
      ]),
      rewoundTo: thread.rewoundTo,
      plan: thread.plan,
    });
    const { askedAt } = thread;
    const reply = {
      step,
      thread,
      number: ++thread.replies,
      askedAt,
      lastAt: timestamp,
      thinking: [],
      text: [],
      calls: [],
      ended: false,
    };
    Object.assign(thread, {
      prompts: [],
      rewoundTo: null,
      command: null,
      plan: null,
      askedAt: null,
      repliedAt: timestamp,
    });
    if (!thread.subagent) this.branches.noteReply(timestamp);
    this.replies.set(keyOf(id, thread), { reply, number: reply.number, request: nameOf(record.requestId) });
    this.queue.push(reply);
    return reply;
  }

  private pushCall(block: JsonObject, reply: Reply): void {
    const id = nameOf(block.id);
    if (!id || reply.calls.some((call) => call.id === id)) return;
    const call: OpenCall = { id, tool: nameOf(block.name) ?? 'unknown', input: block.input, answered: null };
    reply.calls.push(call);
    this.awaited.set(id, call);
    const { prompt, subagent_type } = objectOf(block.input);
    if (typeof prompt === 'string') this.delegations.set(prompt.trim(), { id, type: nameOf(subagent_type) });
    const early = this.earlyResults.get(id);
    if (early) this.answer(id, early, reply.thread);
  }

  private pushUser(record: JsonObject, thread: Conversation): void {
    const { content } = objectOf(record.message);
    const time = timeOf(record.timestamp);
    thread.askedAt = time;
    const results = objectsOf(content).filter(({ type }) => type === 'tool_result');
    if (results.length === 0) this.hear(record, content, thread);
    thread.addressed ||= results.length === 0 || results.some((block) => this.awaited.has(String(block.tool_use_id)));
    for (const block of results) {
      const id = nameOf(block.tool_use_id);
      if (id) this.answer(id, { block, detail: results.length === 1 ? record.toolUseResult : null, time }, thread);
    }
  }

  private hear(record: JsonObject, content: unknown, thread: Conversation): void {
    const words = userWords(record, content, thread.subagent !== null);
    if (!words) return;
    const rewound = 'text' in words && !thread.subagent ? this.branches.notePrompt(record) : null;
    if (rewound) {
      thread.prompts = thread.prompts.filter(({ place }) => place <= rewound.place);
      thread.rewoundTo = rewound.time;
      if (thread.prompts.length === 0) thread.plan = null;
    }
    if ('text' in words) thread.command = words.kind === 'command' ? { text: words.text, answered: false } : null;
    else if (thread.command) thread.command.answered = words.kind === 'command-output';
    if (words.kind !== 'prompt') return;
    // Someone who interrupts and sends a prompt again, with more added, has asked once.
    thread.prompts = [
      ...thread.prompts.filter((earlier) => !words.text.startsWith(earlier.text)).slice(-PATIENCE),
      { text: words.text, place: this.branches.here },
    ];
    thread.plan = textOf(record.planContent) ?? thread.plan;
    const delegation = thread.subagent && this.delegations.get(words.text);
    if (thread.subagent && delegation) {
      thread.subagent.startedBy ??= delegation.id;
      thread.subagent.type ??= delegation.type;
    }
  }

  private answer(id: string, result: Result, thread: Conversation): void {
    const call = this.awaited.get(id);
    this.earlyResults.delete(id);
    if (!call) {
      this.earlyResults.set(id, result);
      if (this.earlyResults.size > WINDOW * PATIENCE)
        this.earlyResults.delete(this.earlyResults.keys().next().value ?? id);
      return;
    }
    this.awaited.delete(id);
    const text = partsOf(result.block.content)[0] ?? '';
    const refusal = result.block.is_error ? refusalWords(text) : null;
    if (refusal) thread.prompts.push({ text: refusal, place: this.branches.here });
    const outcome = refusal !== null ? 'rejected' : result.block.is_error ? 'failed' : 'succeeded';
    call.answered = claudeCall({
      id,
      tool: call.tool,
      input: call.input,
      result: result.detail ?? text,
      output: text,
      outcome,
    });
    call.answered.endedAt = result.time;
    call.input = null;
  }
}
