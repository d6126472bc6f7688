import type { JsonObject } from '@throughline/core/records';
import { millisecondsBetween, nameOf, objectOf, objectsOf, paragraphs, textOf, timeOf } from '../../steps/fields.ts';
import { newStep, type Step, type Subagent, type Usage } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { plus, Replies, type Reply, usageOf } from '../../transcripts/replies.ts';
import { copilotCall } from './calls.ts';
import { copilotProfile } from './profile.ts';
import { ownWords } from './prompts.ts';

/** The main agent's events, or one subagent's. They share a file. */
interface Conversation {
  subagent: Subagent | null;
  prompt: string | null;
  thinking: string | null;
  askedAt: string | null;
  /** The figures of its latest call of the model, which come before the reply. */
  usage: JsonObject | null;
  /** What compaction has cost since its last reply, and what it had cost before that. */
  aside: Usage | null;
  asideOfReply: Usage | null;
  reply: Reply | null;
}

export class CopilotParser implements StepParser {
  private readonly head: TranscriptHead;
  private readonly replies = new Replies(copilotCall);
  private readonly conversations = new Map<string | null, Conversation>();
  private readonly next: Pick<Step, 'clientVersion' | 'model' | 'cwd' | 'gitBranch'>;
  private time: string | null;

  constructor(head: TranscriptHead, carried: JsonObject = {}) {
    this.head = head;
    this.time = head.startedAt;
    this.next = { clientVersion: null, model: null, cwd: head.cwd, gitBranch: null, ...carried };
  }

  push(event: JsonObject): void {
    const type = textOf(event.type) ?? '';
    const data = objectOf(event.data);
    const time = timeOf(event.timestamp) ?? this.time;
    if (!time || type.startsWith('hook.')) return;
    this.time = time;
    const own = this.conversationOf(event, data);
    if (type === 'user.message') this.pushPrompt(own, data, time);
    else if (type === 'assistant.message') this.pushReply(own, data, nameOf(data.messageId) ?? nameOf(event.id), time);
    else if (type === 'assistant.reasoning') own.thinking = own.reply ? null : textOf(data.content);
    else if (type === 'tool.execution_complete') this.pushResult(own, data, time);
    else if (type === 'session.usage_record') own.usage = objectOf(data.usage);
    else if (type === 'session.compaction_complete' && time >= (this.head.startedAt ?? ''))
      own.aside = plus(own.aside, compactionUsage(objectOf(data.compactionTokensUsed)));
    else if (type === 'assistant.turn_end' || type === 'subagent.completed' || type === 'subagent.failed') close(own);
    else if (type === 'subagent.started' && own.subagent)
      own.subagent = { ...own.subagent, type: nameOf(data.agentName), startedBy: nameOf(data.toolCallId) };
    else if (type.startsWith('session.') && !own.subagent) this.noteSession(type, data);
  }

  take(): Step[] {
    return this.replies.take();
  }

  pending(): Step[] {
    return this.replies.pending();
  }

  carried(): JsonObject {
    return { ...this.next };
  }

  private conversationOf(event: JsonObject, data: JsonObject): Conversation {
    // Older versions know a subagent only by the call that started it.
    const startedBy = nameOf(String(event.type).startsWith('subagent.') ? data.toolCallId : data.parentToolCallId);
    const id = nameOf(event.agentId) ?? startedBy;
    let own = this.conversations.get(id);
    if (!own) {
      own = {
        subagent: id ? { id, type: null, startedBy } : null,
        prompt: null,
        thinking: null,
        askedAt: null,
        usage: null,
        aside: null,
        asideOfReply: null,
        reply: null,
      };
      this.conversations.set(id, own);
    }
    return own;
  }

  private noteSession(type: string, data: JsonObject): void {
    const { next } = this;
    if (type === 'session.resume' || type === 'session.shutdown') this.conversations.forEach(close);
    const context = type === 'session.context_changed' ? data : objectOf(data.context);
    if (textOf(context.cwd)) Object.assign(next, { cwd: context.cwd, gitBranch: nameOf(context.branch) });
    next.clientVersion = nameOf(data.copilotVersion) ?? next.clientVersion;
    next.model = nameOf(data.newModel ?? data.selectedModel) ?? next.model;
  }

  /** A skill's text, another agent's message and the autopilot's "go on" come as the user's too. */
  private pushPrompt(own: Conversation, { content, source, isAutopilotContinuation }: JsonObject, time: string): void {
    own.askedAt = time;
    const fromPerson = !source || source === 'user';
    const fromParent = own.subagent !== null && String(source).startsWith('agent-');
    if ((fromPerson || fromParent) && !isAutopilotContinuation)
      own.prompt = paragraphs([own.prompt, ownWords(textOf(content) ?? '')]);
  }

  private pushReply(own: Conversation, data: JsonObject, id: string | null, timestamp: string): void {
    if (!id) return;
    // One answer of the model may come in several messages.
    if (!data.chunkIndex) close(own);
    if (!own.reply) Object.assign(own, { asideOfReply: own.aside, aside: null });
    own.reply ??= this.replies.add(
      newStep({
        id,
        ...this.next,
        thread: { client: copilotProfile.client, sessionId: this.head.sessionId, subagent: own.subagent },
        source: timestamp < (this.head.startedAt ?? '') ? 'copy' : 'transcript',
        timestamp,
        model: nameOf(data.model) ?? this.next.model,
        prompt: own.prompt,
      }),
    );
    const { step } = own.reply;
    const reported = own.usage?.apiCallId === data.apiCallId ? own.usage : null;
    step.durationMs = millisecondsBetween(own.askedAt, timestamp);
    step.thinking = paragraphs([step.thinking, textOf(data.reasoningText) ?? own.thinking]);
    step.text = paragraphs([step.text, textOf(data.content)]);
    const usage = usageOf(withoutSuffix(reported ?? data));
    if (usage || !step.usage) step.usage = plus(usage, own.asideOfReply);
    Object.assign(own, { prompt: null, thinking: null });
    for (const { toolCallId, name, arguments: input } of objectsOf(data.toolRequests)) {
      const callId = nameOf(toolCallId);
      if (callId) this.replies.request(own.reply, { id: callId, tool: nameOf(name) ?? 'unknown', input });
    }
  }

  private pushResult(own: Conversation, { toolCallId, success, error, result }: JsonObject, time: string): void {
    const request = own.reply?.open.get(String(toolCallId));
    if (!own.reply || !request) return;
    const refused = /^(?:denied|rejected)$/.test(String(objectOf(error).code));
    this.replies.answer(
      own.reply,
      { result, outcome: success ? 'succeeded' : refused ? 'rejected' : 'failed', ...request },
      time,
    );
    own.askedAt = time;
  }
}

function close(own: Conversation): void {
  if (own.reply) own.reply.closed = true;
  own.reply = null;
}

function compactionUsage(used: JsonObject): Usage | null {
  return (
    usageOf(withoutSuffix(used)) ?? usageOf({ output: used.output, input: used.input, cacheRead: used.cachedInput })
  );
}

/** It says `outputTokens` for `output`, and so on. */
function withoutSuffix({
  outputTokens,
  inputTokens,
  cacheReadTokens,
  cacheWriteTokens,
  reasoningTokens,
}: JsonObject): Record<string, unknown> {
  return {
    output: outputTokens,
    input: inputTokens,
    cacheRead: cacheReadTokens,
    cacheWrite: cacheWriteTokens,
    reasoning: reasoningTokens,
  };
}
