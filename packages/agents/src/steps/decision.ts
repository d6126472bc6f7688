import { baseName } from '@throughline/core/paths';
import type { Change } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import type { Effect } from './effects.ts';
import type { Step } from './model.ts';

const MAX_LENGTH = 160;
const MAX_COMMAND_LENGTH = 70;
const MAX_PURPOSE_LENGTH = 80;
const MAX_NAMED = 3;
const ONLY_READS = /^(?:(?:cat|head|tail|nl|sed -n) [^|&;>]*(?:$|(?:\||&&|;) ))+$/;
const VERBS: Record<Change, string> = {
  created: 'created',
  modified: 'edited',
  renamed: 'renamed',
  deleted: 'deleted',
};
/** What changed comes first, since the line may be cut. */
const FIRST = Object.values(VERBS);

type Phrase = [verb: string, object: string];

/** One line on what a step did. Words are redacted before they are cut, or half of a secret would be left. */
export function decisionOf(step: Step, effects: readonly Effect[], redact: (text: string) => string): string {
  if (effects.length === 0) {
    const [words = ''] = step.text?.trim().split('\n', 1) ?? [];
    return words ? `Replied: ${gist(redact(words).replaceAll('**', ''), MAX_LENGTH - 9)}` : 'Thought, without a reply';
  }
  const objects = new Map<string, Set<string>>();
  for (const [verb, object] of effects.flatMap((effect) => phrasesOf(effect, redact)))
    objects.set(verb, (objects.get(verb) ?? new Set()).add(object));
  const line = [...objects]
    .sort(([a], [b]) => Number(FIRST.includes(b)) - Number(FIRST.includes(a)))
    .map(([verb, all]) => `${verb} ${listed([...all])}`.trim())
    .join('; ');
  return gist(redact(line.charAt(0).toUpperCase() + line.slice(1)), MAX_LENGTH);
}

/** The start of a command, in whole words. */
function brief(outline: string): string {
  const command = outline.replace(/^(?:cd \S+(?: &&|;) )?(?:echo …(?: &&|;) )?/, '').replaceAll(' 2>&1', '');
  if (command.length <= MAX_COMMAND_LENGTH) return command;
  const end = command.lastIndexOf(' ', MAX_COMMAND_LENGTH);
  return `${command.slice(0, end > 0 ? end : undefined).replace(/[ |&;…]+$/, '')} …`;
}

function listed(objects: string[]): string {
  const more = objects.length - MAX_NAMED;
  return objects.slice(0, MAX_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}

function phrasesOf(
  { call, edits, outside, reads, targets, outline }: Effect,
  redact: (text: string) => string,
): Phrase[] {
  if (edits.length > 0)
    return edits.map(({ change, path, previousPath }) => [
      VERBS[change],
      previousPath ? `${previousPath} to ${path}` : path,
    ]);
  const note = call.outcome === 'failed' ? ' (failed)' : call.outcome === 'rejected' ? ' (declined)' : '';
  const elsewhere = (path: string): string => `${baseName(path.replaceAll('\\', '/'))} (outside the repository)`;
  if (outline === null && outside.length > 0) return outside.map((path) => ['wrote', elsewhere(path)]);
  if (call.targets.length > 0)
    return (targets.length > 0 ? targets : call.targets.map(elsewhere)).map((path) => ['tried to edit', path + note]);
  if (outline !== null && (call.reads.length === 0 || !ONLY_READS.test(outline))) {
    const purpose = call.subject && call.subject.length <= MAX_PURPOSE_LENGTH ? ` (${call.subject})` : '';
    return [[call.outcome === 'rejected' ? 'asked to run' : 'ran', `\`${brief(redact(outline))}\`${note || purpose}`]];
  }
  if (call.reads.length > 0)
    return (reads.length > 0 ? reads : call.reads.map(elsewhere)).map((path) => ['read', path]);
  const plans = call.statements.some(({ kind }) => kind === 'todo');
  const [verb, object] = toolPhrase(plans ? 'update_plan' : call.tool, call.subject);
  return [[verb, object + note]];
}

function toolPhrase(tool: string, subject: string | null): Phrase {
  const quoted = subject ? `"${subject}"` : '';
  if (/^(?:Grep|Glob|WebSearch|web_search|google_web_search|glob|grep_search|search_file_content)$/.test(tool))
    return [subject ? 'searched for' : 'searched', quoted];
  if (/^(?:TodoWrite|TaskCreate|TaskUpdate|update_plan|write_todos)$/.test(tool)) return ['updated', 'the to-do list'];
  if (/^(?:Task|Agent|spawn_agent|invoke_agent|delegate_to_agent)$/.test(tool))
    return ['delegated', quoted || 'a task'];
  if (/^(?:ExitPlanMode|exit_plan_mode)$/.test(tool)) return ['proposed', 'a plan'];
  if (/^(?:AskUserQuestion|ask_user|request_user_input)$/.test(tool)) return ['asked', quoted || 'a question'];
  if (/^(?:write_stdin|wait|wait_agent|BashOutput|TaskOutput)$/.test(tool)) return ['waited for', 'running work'];
  if (tool === 'Read' || tool === 'read_file') return ['tried to read', 'a file'];
  if (tool === 'update_topic') return ['set the topic to', quoted];
  if (tool === 'complete_task') return ['reported', 'back'];
  if (tool === 'exec') return ['ran', 'a script'];
  return ['used', `${tool.replace(/^mcp__/, '').replace('__', ' ')} ${quoted}`.trim()];
}
