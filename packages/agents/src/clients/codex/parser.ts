import { type JsonObject, sha256 } from '@throughline/core/records';
import { countOf, nameOf, objectOf, partsOf, textOf, timeOf } from '../../steps/fields.ts';
import { newStep, type Step, type Thread, type Usage } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { parseRecord } from '../../transcripts/salvage.ts';
import { outcomeOf } from './calls.ts';
import { Copies } from './copies.ts';
import { codexProfile } from './profile.ts';
import { approvedPlan, Prompts } from './prompts.ts';
import { callOfItem, type OpenCall, openCall, type Reply, stepOf, withUsage } from './reply.ts';

/** A long command reports its end some replies later, so this many stay open while there is more to read. */
const WINDOW = 8;
const CALLS = new Set(['function_call', 'custom_tool_call', 'local_shell_call', 'web_search_call']);
/** A copied reply whose id can't be known would count a second time, so it is left to its own session's file. */
const NAMELESS = '';
const MOVES_HEAD = /\b(?:commit|checkout|switch|pull|merge|rebase|reset|cherry-pick|revert)\b/;

export class CodexParser implements StepParser {
  private readonly queue: Reply[] = [];
  private readonly calls = new Map<string, OpenCall>();
  private readonly prompts = new Prompts();
  private readonly counted = new Set<string>();
  /** What the next reply starts from. */
  private readonly next: Pick<Step, 'thread' | 'clientVersion' | 'model' | 'cwd' | 'gitBranch' | 'gitSha'>;
  private readonly startedAt: string | null;
  private meta: JsonObject | null = null;
  private copies: Copies | null = null;
  private time: string | null;
  private askedAt: string | null = null;
  private usageSource: 'none' | 'counts' | 'early counts' | 'records' = 'none';
  private earlyCounts: unknown[] = [];
  private lastCounted = '';
  private opened = 0;

  constructor({ sessionId, cwd, startedAt }: TranscriptHead, carried?: JsonObject) {
    const thread: Thread = { client: codexProfile.client, sessionId, subagent: null };
    this.next = { thread, clientVersion: null, model: null, cwd, gitBranch: null, gitSha: null };
    this.startedAt = startedAt;
    this.time = startedAt;
    if (!carried?.next) return;
    const { next, hasEvents, ...counts } = carried;
    Object.assign(this, counts, { meta: {} });
    Object.assign(this.next, next);
    this.prompts.hasEvents = hasEvents === true;
    this.counted.add(this.lastCounted);
  }

  push(record: JsonObject): void {
    const payload = objectOf(record.payload);
    if (record.type === 'session_meta' && !this.meta) this.start(payload);
    // A subagent's file opens with a copy of its parent's history.
    if (
      (countOf(record.ordinal) ?? Number.POSITIVE_INFINITY) < (countOf(this.meta?.subagent_history_start_ordinal) ?? 0)
    )
      return;
    this.time = timeOf(record.timestamp) ?? this.time;
    if (this.copies?.endsAt(record.type, payload, this.time)) this.endReply();
    if (record.type === 'turn_context') {
      this.next.cwd = textOf(payload.cwd) ?? this.next.cwd;
      this.next.model = nameOf(payload.model) ?? this.next.model;
    } else if (record.type === 'token_usage_record') {
      this.usageSource = 'records';
      // A relay may give every response one id.
      this.count(`${textOf(payload.response_id) ?? this.counted.size} ${this.opened}`, payload.usage);
    } else if (this.prompts.hear(payload, this.next.thread.subagent !== null, this.time ?? '')) {
      this.askedAt = this.time;
      this.endReply();
      // The commit is noted once, at the start. Between turns, the person may have moved on.
      if (this.opened > 0) this.next.gitSha = null;
    } else if (record.type === 'response_item') this.pushItem(payload);
    else if (record.type === 'event_msg') this.pushEvent(payload);
  }

  take(caughtUp: boolean): Step[] {
    const steps: Step[] = [];
    for (let reply = this.queue[0]; reply && this.queue.length > 1; reply = this.queue[0]) {
      if (this.queue.length <= WINDOW && !(caughtUp && reply.calls.every(({ endedAt }) => endedAt))) break;
      this.queue.shift();
      for (const call of reply.calls) if (this.calls.get(call.id) === call) this.calls.delete(call.id);
      if (reply.step.id !== NAMELESS) steps.push(stepOf(reply));
    }
    return steps;
  }

  pending(): Step[] {
    const steps = this.queue.filter(({ step }) => step.id !== NAMELESS).map(stepOf);
    const last = steps.at(-1);
    // A reply that was counted and then interrupted left no step of its own, and its tokens were still spent.
    if (last) last.usage = this.earlyCounts.reduce<Usage | null>(withUsage, last.usage);
    return steps;
  }

  /** Only between two replies, since some are named by their number. */
  carried(): JsonObject | null {
    if (!this.queue.at(-1)?.ended || this.copies?.original) return null;
    const { thread, ...next } = this.next;
    const { usageSource, lastCounted, opened } = this;
    return { next, usageSource, lastCounted, opened, hasEvents: this.prompts.hasEvents };
  }

  private start(meta: JsonObject): void {
    this.meta = meta;
    this.copies = new Copies(meta, this.startedAt);
    const git = objectOf(meta.git);
    Object.assign(this.next, {
      clientVersion: nameOf(meta.cli_version),
      gitBranch: nameOf(git.branch),
      gitSha: nameOf(git.commit_hash),
    });
    const id = nameOf(meta.id);
    const role = meta.agent_role ?? objectOf(objectOf(objectOf(meta.source).subagent).thread_spawn).agent_role;
    if (id && id !== this.next.thread.sessionId)
      this.next.thread.subagent = { id, type: nameOf(role), startedBy: null };
  }

  private endReply(): void {
    const reply = this.queue.at(-1);
    if (reply) reply.ended = true;
  }

  private pushItem(item: JsonObject): void {
    const type = textOf(item.type) ?? '';
    if (type === 'reasoning')
      this.replyFor(item)?.thinking.push([...partsOf(item.summary), ...partsOf(item.content)].join('\n\n'));
    else if (type === 'message' && item.role === 'assistant')
      this.replyFor(item)?.text.push(partsOf(item.content).join('\n'));
    else if (CALLS.has(type)) this.pushCall(type, item);
    else if (type.endsWith('_output')) {
      const call = this.calls.get(textOf(item.call_id) ?? '');
      this.askedAt = this.time;
      if (!call) return;
      const output = textOf(objectOf(item.output).content) ?? partsOf(item.output).join('\n');
      if (call.outcome === 'unknown') call.outcome = outcomeOf(call.tool, output);
      call.output ??= output;
      call.endedAt ??= this.time;
    }
  }

  private pushCall(type: string, item: JsonObject): void {
    const id = nameOf(item.call_id) ?? nameOf(item.id);
    // Some providers use an id again once its call has ended.
    const earlier = this.calls.get(id ?? '');
    const isNew = !earlier || (earlier.output !== null && (earlier.endedAt ?? '') <= (this.time ?? ''));
    if (isNew && this.queue.at(-1)?.calls.some((call) => call === earlier)) this.endReply();
    const reply = id && isNew ? this.replyFor(item) : null;
    if (!id || !reply) return;
    const name = nameOf(item.name) ?? type.replace(/_call$/, '');
    const namespace = nameOf(item.namespace);
    const written = textOf(item.arguments);
    const input = written ? parseRecord(written) : (item.input ?? item.action);
    const call = openCall(
      id,
      namespace?.startsWith('mcp__') ? `${namespace.replace(/__$/, '')}__${name}` : name,
      input,
    );
    if (type === 'web_search_call') Object.assign(call, { outcome: 'succeeded', endedAt: this.time });
    if (this.next.gitSha && name !== 'apply_patch' && MOVES_HEAD.test(written ?? JSON.stringify(input ?? '')))
      this.next.gitSha = null;
    reply.calls.push(call);
    this.calls.set(id, call);
  }

  private pushEvent(event: JsonObject): void {
    const item = objectOf(event.item);
    if (event.type === 'token_count') this.pushCount(objectOf(event.info));
    else if (event.type === 'task_complete' || event.type === 'turn_aborted') this.endReply();
    else if (event.type === 'thread_rolled_back') this.prompts.rollBack(countOf(event.num_turns) ?? 0);
    else if (event.type === 'item_completed') this.report(nameOf(item.id), item);
    else if (event.type === 'patch_apply_end')
      this.report(nameOf(event.call_id), {
        ...event,
        type: 'FileChange',
        status: event.success ? 'completed' : 'failed',
      });
    else if (event.type === 'exec_command_end') this.report(nameOf(event.call_id), event);
  }

  /** The client's own word on how a call ended. */
  private report(id: string | null, item: JsonObject): void {
    if (!id) return;
    let call = this.calls.get(id);
    if (!call) {
      const script = this.queue.findLast(({ calls }) => calls.some(({ tool }) => tool === 'exec'));
      const reply = script ?? (item.type === 'FileChange' ? this.queue.at(-1) : undefined);
      call = callOfItem(id, item) ?? undefined;
      if (!call || !reply) return;
      reply.calls.push(call);
      this.calls.set(id, call);
    }
    call.startedAgent ??= item.kind === 'started' ? nameOf(item.agent_thread_id) : null;
    call.changes ??= item.changes;
    // This is all that a command printed, where the call's own output may be its start.
    const printed = item.aggregated_output ?? partsOf(objectOf(item.result).content)[0];
    if (typeof printed === 'string') call.output = printed;
    call.endedAt ??= this.time;
    if (item.status === 'declined') call.outcome = 'rejected';
    else if (item.status === 'failed' || item.exit_code) call.outcome = 'failed';
    else if (item.status === 'completed' || item.exit_code === 0) call.outcome = 'succeeded';
  }

  private pushCount(info: JsonObject): void {
    if (this.usageSource === 'records') return;
    // Some old versions write a reply's count before the reply. An event with only rate limits doesn't show which.
    const old = /^0\.\d\d?\./.test(this.next.clientVersion ?? '');
    if (this.usageSource === 'none' && (!old || info.last_token_usage))
      this.usageSource = old && this.opened === 0 ? 'early counts' : 'counts';
    // The total only grows, so one that comes again is a repeat.
    if (info.last_token_usage)
      this.count(JSON.stringify(info.total_token_usage ?? this.counted.size), info.last_token_usage);
  }

  private count(key: string, usage: unknown): void {
    if (this.counted.size === this.counted.add(key).size) return;
    this.lastCounted = key;
    const reply = this.usageSource === 'early counts' ? undefined : this.queue.at(-1);
    if (reply) reply.step.usage = withUsage(reply.step.usage, usage);
    else this.earlyCounts.push(usage);
    const last = this.queue.at(-1);
    if (last) last.ended = true;
  }

  /** The file doesn't mark where a reply starts: it is at the model's first item after the last one ended. */
  private replyFor(item: JsonObject): Reply | null {
    const { time } = this;
    if (!time) return null;
    const last = this.queue.at(-1);
    // Calls run while their reply still streams, so where counts end replies, one more call doesn't open another.
    const goesOn =
      CALLS.has(textOf(item.type) ?? '') && (this.usageSource === 'counts' || this.usageSource === 'records');
    if (last && !last.ended && (goesOn || !last.calls.some(({ tool, endedAt }) => endedAt && tool !== 'web_search'))) {
      last.lastAt = time;
      return last;
    }
    const sealed = textOf(item.encrypted_content) ?? '';
    const original = this.copies?.original;
    const thread = original ? { client: codexProfile.client, sessionId: original, subagent: null } : this.next.thread;
    const id =
      nameOf(item.id) ??
      nameOf(item.call_id) ??
      (sealed.length > 100 ? sha256(sealed) : null) ??
      (this.copies?.isNameless ? NAMELESS : `${thread.subagent?.id ?? thread.sessionId} ${this.opened}`);
    const { prompt, rewoundTo } = this.prompts.take();
    const plan = approvedPlan(prompt, last?.text.at(-1));
    const usage = this.earlyCounts.reduce<Usage | null>(withUsage, null);
    const step = newStep({ id, timestamp: time, prompt, rewoundTo, plan, usage, ...this.next, thread });
    if (original) Object.assign(step, { source: 'copy', gitSha: null });
    else step.idIsMadeUp = !nameOf(item.id);
    const reply = { step, askedAt: this.askedAt, lastAt: time, thinking: [], text: [], calls: [], ended: false };
    this.earlyCounts = [];
    this.opened++;
    this.queue.push(reply);
    return reply;
  }
}
