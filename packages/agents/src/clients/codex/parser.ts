import { type JsonObject, sha256 } from '@throughline/core/records';
import { countOf, millisecondsBetween, nameOf, objectOf, partsOf, textOf, timeOf } from '../../steps/fields.ts';
import { newStep, type Step, type Thread, type Usage } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { parseRecord } from '../../transcripts/salvage.ts';
import { outcomeOf } from './calls.ts';
import { codexProfile } from './profile.ts';
import { approvedPlan, Prompts } from './prompts.ts';
import { callOfItem, type OpenCall, openCall, type Reply, stepOf, withUsage } from './reply.ts';

/** A long command reports its end some replies later, so this many stay open while there is more to read. */
const WINDOW = 8;
const CALLS = new Set(['function_call', 'custom_tool_call', 'local_shell_call', 'web_search_call']);
/** A copy is written in one go, so a record this much later is not part of it. */
const COPYING_MS = 2_000;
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
  /** The session whose history is being repeated, while it is. */
  private original: string | null = null;
  private time: string | null;
  private askedAt: string | null = null;
  private usageSource: 'none' | 'counts' | 'early counts' | 'records' = 'none';
  private earlyCounts: unknown[] = [];
  private opened = 0;

  constructor({ sessionId, cwd, startedAt }: TranscriptHead) {
    const thread: Thread = { client: codexProfile.client, sessionId, subagent: null };
    this.next = { thread, clientVersion: null, model: null, cwd, gitBranch: null, gitSha: null };
    this.startedAt = startedAt;
    this.time = startedAt;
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
    this.noteCopying(record.type, payload);
    if (record.type === 'turn_context') {
      this.next.cwd = textOf(payload.cwd) ?? this.next.cwd;
      this.next.model = nameOf(payload.model) ?? this.next.model;
    } else if (record.type === 'token_usage_record') {
      this.usageSource = 'records';
      this.count(textOf(payload.response_id) ?? `${this.counted.size}`, payload.usage);
    } else if (this.prompts.hear(payload, this.next.thread.subagent !== null)) {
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
      for (const { id } of reply.calls) this.calls.delete(id);
      steps.push(stepOf(reply));
    }
    return steps;
  }

  pending(): Step[] {
    const steps = this.queue.map(stepOf);
    const last = steps.at(-1);
    // A reply that was counted and then interrupted left no step of its own, and its tokens were still spent.
    if (last) last.usage = this.earlyCounts.reduce<Usage | null>(withUsage, last.usage);
    return steps;
  }

  private start(meta: JsonObject): void {
    this.meta = meta;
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

  /** An older fork repeats its original, unmarked. Ids sort by time, so its own first turn is the first after its id. */
  private noteCopying(type: unknown, { id, turn_id }: JsonObject): void {
    if (!this.original && type !== 'session_meta') return;
    const own = nameOf(this.meta?.id) ?? '';
    const sinceStart = millisecondsBetween(this.startedAt, this.time) ?? 0;
    if (type === 'session_meta' && id !== own) this.original = nameOf(id);
    else if (this.original && (turn_id ? (nameOf(turn_id) ?? '') > own : sinceStart > COPYING_MS)) {
      this.original = null;
      this.endReply();
    }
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
    const reply = id && !this.calls.has(id) ? this.replyFor(item) : null;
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
    const { original } = this;
    const thread = original ? { client: codexProfile.client, sessionId: original, subagent: null } : this.next.thread;
    const id =
      nameOf(item.id) ??
      nameOf(item.call_id) ??
      (sealed.length > 100 ? sha256(sealed) : `${thread.subagent?.id ?? thread.sessionId} ${this.opened}`);
    const prompt = this.prompts.take();
    const plan = approvedPlan(prompt, last?.text.at(-1));
    const usage = this.earlyCounts.reduce<Usage | null>(withUsage, null);
    const step = newStep({ ...this.next, id, thread, timestamp: time, prompt, plan, usage });
    if (original) Object.assign(step, { source: 'copy', gitSha: null });
    const reply = { step, askedAt: this.askedAt, lastAt: time, thinking: [], text: [], calls: [], ended: false };
    this.earlyCounts = [];
    this.opened++;
    this.queue.push(reply);
    return reply;
  }
}
