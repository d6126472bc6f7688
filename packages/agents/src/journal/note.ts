import { resolve } from 'node:path';
import type { Rules } from '@throughline/core/ports';
import { canonicalJson } from '@throughline/core/records';
import { redactor } from '@throughline/core/redaction';
import { clientNamed } from '../clients/clients.ts';
import { commandOutline } from '../commands/outline.ts';
import { type HookCall, textField, workingFolder } from '../hooks/index.ts';
import type { SpooledEvent } from '../spool/index.ts';
import { fingerprintsOf } from '../steps/fingerprints.ts';
import { agentId, callKey } from '../steps/ids.ts';
import { insideFrom, reduceToKept } from '../steps/kept.ts';
import { type Call, type Edit, newStep } from '../steps/model.ts';
import { rootedAt } from '../steps/roots.ts';
import { callOf, likenessOf, nextUse, sameCall, withObserved } from './calls.ts';
import { type HeardStep, type JournalState, type Observation, threadOf } from './state.ts';

/** A call that a hook reported, with what the worktree showed of it. */
export interface HeardCall {
  call: Call;
  likeness: string | null;
  observed: Observation | null;
  /** When it began, and HEAD then. */
  startedAt: number;
  sha: string | null;
}

/** For what came without an id. A spool file's name starts with its hook's time and process id. */
function madeId(name: string): string {
  return `hook-${name.split('-', 2).join('-')}`;
}

/** Null for an event that reports no finished call. */
export function heardCall({ event, name, at, cwd, head }: SpooledEvent): HeardCall | null {
  if (event.moment !== 'after' || !event.call) return null;
  const id = event.call.parentId ?? event.call.id;
  const call = callOf(event.agent, event.call, id ?? madeId(name));
  call.cwd = call.command === null ? call.cwd : workingFolder(event.call, cwd);
  call.endedAt = new Date(at).toISOString();
  const startedAt = at - Math.max(0, Math.min(event.call.durationMs ?? 0, 86_400_000));
  return { call, likeness: id ? null : likenessOf(call), observed: null, startedAt, sha: head.sha };
}

/** Takes one event into its session's journal. Words are redacted here, since the journal outlives the event. */
export function noteEvent(journal: JournalState, spooled: SpooledEvent, heard: HeardCall | null, rules: Rules): void {
  const { event, at, env, root, cwd, head, visiting } = spooled;
  const redact = redactor(rules.redactPatterns);
  const words = event.text && event.moment === 'prompt' ? clientNamed(event.agent).heardPrompt(event.text) : event.text;
  const text = words && redact(words);
  const last = journal.settings.at(-1);
  // A subagent may work on a branch of its own.
  const branch = event.subagent && last ? last.branch : head.branch;
  if (!last || last.branch !== branch || canonicalJson(last.env) !== canonicalJson(env))
    journal.settings.push({ at, env, branch });
  if (!journal.roots.includes(root)) journal.roots.push(root);
  for (const path of event.transcripts) journal.transcripts[resolve(cwd, path)] ??= 0;
  journal.visiting &&= visiting;
  journal.lastAt = Math.max(journal.lastAt, at);
  if (!event.subagent) noteState(journal, spooled);

  if (event.moment === 'prompt' && (text || !event.text)) Object.assign(journal, { prompt: text, thinking: null });
  if (event.moment === 'thought' && text) journal.thinking = journal.thinking ? `${journal.thinking}\n\n${text}` : text;
  // A reply has no id that a transcript's reading would share, so it is kept only where none can come.
  const isReply = event.moment === 'reply' || (event.moment === 'turn-end' && Boolean(text ?? journal.thinking));
  if (isReply && Object.keys(journal.transcripts).length === 0) addStep(journal, spooled, null).step.text = text;
  if (!heard || !event.call) return;

  const { call, observed } = heard;
  call.edits = (observed ? withObserved(call.edits, observed) : call.edits).map((edit) => withoutCode(edit, rules));
  reduceToKept(call, insideFrom(cwd, rootedAt(journal.roots)), redact);
  call.command &&= redact(commandOutline(call.command));
  call.subject &&= redact(call.subject);
  const earlier = sameCall(journal, call);
  const use = earlier ? earlier.use : nextUse(journal, spooled, call);
  if (use) call.use = use;
  noteIntent(journal, spooled, event.call, heard, redact);
  if (!earlier) addStep(journal, spooled, heard);
  else if (observed) earlier.edits.push(...call.edits);
}

function withoutCode(edit: Edit, rules: Rules): Edit {
  const { patch: _patch, replacements: _replacements, ...rest } = edit;
  return { ...rest, added: null, fingerprints: fingerprintsOf(edit, rules.redactPatterns) };
}

export function noteEnd(journal: JournalState, at: number): void {
  if (journal.state === 'ended') return;
  journal.gaps.push({ from: at, to: null });
  Object.assign(journal, { state: 'ended', lastAt: Math.max(journal.lastAt, at) });
}

function noteState(journal: JournalState, { event: { moment }, at }: SpooledEvent): void {
  if (moment === 'end') noteEnd(journal, at);
  if (moment === 'end' || moment === 'subagent-end') return;
  for (const gap of journal.gaps) gap.to ??= at;
  if (moment === 'turn-end' || (moment === 'start' && journal.state === 'ended')) journal.state = 'idle';
  else if (moment !== 'start') journal.state = 'working';
}

function addStep(journal: JournalState, spooled: SpooledEvent, heard: HeardCall | null): HeardStep {
  const { event, name, at, cwd, head } = spooled;
  const opening = event.subagent ? {} : { prompt: journal.prompt, thinking: journal.thinking };
  if (!event.subagent) Object.assign(journal, { prompt: null, thinking: null });
  const step = newStep({
    id: heard ? callKey(heard.call) : madeId(name),
    thread: threadOf(spooled),
    source: 'hook',
    timestamp: new Date(Math.floor(heard?.startedAt ?? at)).toISOString(),
    model: event.model,
    cwd,
    gitBranch: head.branch,
    gitSha: heard ? heard.sha : head.sha,
    calls: heard ? [heard.call] : [],
    ...opening,
  });
  const entry: HeardStep = {
    step,
    likeness: heard?.likeness ?? null,
    observed: heard?.observed?.extent ?? null,
    joinedTo: null,
    recorded: false,
    ...(event.call?.parentId && { inCommand: true }),
  };
  journal.heard.push(entry);
  return entry;
}

function noteIntent(
  journal: JournalState,
  spooled: SpooledEvent,
  { input, response }: HookCall,
  { call, startedAt }: HeardCall,
  redact: (text: string) => string,
): void {
  for (const statement of call.statements) {
    if (statement.kind === 'end') journal.declaredTask = null;
    if (statement.kind !== 'start') continue;
    journal.declaredTask = statement.taskId;
    // The server stores the files of a `task_start` under its task, which serves unless the steps go under another.
    const filedElsewhere = (spooled.env.COT_TASK_ID ?? statement.taskId) !== statement.taskId;
    const given = input.files_intended ?? (filedElsewhere ? input.files : null);
    const files = Array.isArray(given) ? given.flatMap((path) => textField(path) ?? []) : [];
    if (files.length === 0) continue;
    journal.intents.push({
      callId: callKey(call),
      agentId: agentId(threadOf(spooled)),
      taskId: statement.taskId,
      // Each client wraps the server's answer in its own way, some as JSON within JSON.
      traceId: /trace_id\\*"\s*:\s*\\*"([\w-]{1,100})/.exec(JSON.stringify(response))?.[1] ?? null,
      files,
      words: redact(textField(input.decision ?? input.reason) ?? '') || null,
      timestamp: new Date(Math.floor(startedAt)).toISOString(),
    });
  }
}
