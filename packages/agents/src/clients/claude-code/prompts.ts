import type { JsonObject } from '@throughline/core/records';
import { objectOf, paragraphs, partsOf, withoutElements } from '../../steps/fields.ts';

/** What a `user` record turns out to be. A slash command is a request unless the client answers it itself. */
export type UserWords = { kind: 'prompt' | 'command'; text: string } | { kind: 'command-output' | 'expansion' } | null;

const ADDED_BY_CLIENT = [
  'system-reminder',
  'ide_opened_file',
  'ide_selection',
  'ide_diagnostics',
  'system_instruction',
];
const FROM_CLIENT =
  /^(?:<(?:local-command-caveat|task-notification|bash-input|bash-stdout|bash-stderr|user-memory-input|user-prompt-submit-hook)>|\[Request interrupted by user|Caveat: The messages below were generated|This session is being continued from a previous conversation)/;
/** What a teammate or another session sends comes as the user's. */
const FROM_AGENT =
  /^(?:Another Claude session sent a message:\n|\[Cross-session |<(?:teammate|agent|cross-session)-message[ >])/;
const BRIEF = /^<teammate-message [^>]*>\s*(?!\s|\{"type")(.*?)\s*<\/teammate-message>/s;
const DECLINED =
  /^The user doesn't want to (?:proceed|take this action)|^\[Request interrupted by user|^(?:Claude requested permissions?|Permission) (?:to|for) /;
const USER_SAID = /the user said:\n|reason for the rejection: /;

/** A subagent's prompts are other agents' in any case, so it keeps their words, though not their notices. */
export function userWords(record: JsonObject, content: unknown, isSubagent = false): UserWords {
  const origin = objectOf(record.origin).kind;
  if (record.isMeta) return FROM_CLIENT.test(partsOf(content)[0] ?? '') ? null : { kind: 'expansion' };
  if (record.isCompactSummary || (origin && origin !== 'human')) return null;
  const parts = partsOf(content).map((part) => withoutElements(part, ADDED_BY_CLIENT).trim());
  const text = paragraphs(
    parts.map((part) => {
      if (FROM_AGENT.test(part)) return (isSubagent && BRIEF.exec(part)?.[1]) || null;
      return FROM_CLIENT.test(part) ? null : part;
    }),
  );
  if (text === null) return null;
  if (text.startsWith('<local-command-std')) return { kind: 'command-output' };
  const command = text.startsWith('<command-') ? element(text, 'command-name') : null;
  if (!command) return { kind: 'prompt', text };
  return { kind: 'command', text: `/${command.replace(/^\//, '')} ${element(text, 'command-args') ?? ''}`.trim() };
}

export function heardPrompt(text: string): string | null {
  const words = userWords({}, text);
  return words && 'text' in words ? words.text : null;
}

function element(text: string, name: string): string | null {
  const start = text.indexOf(`<${name}>`);
  const end = text.lastIndexOf(`</${name}>`);
  return start >= 0 && end > start ? text.slice(start + name.length + 2, end).trim() : null;
}

/** Null where an error isn't a person's refusal. Otherwise what they said instead, which may be nothing. */
export function refusalWords(error: string): string | null {
  if (!DECLINED.test(error)) return null;
  const said = USER_SAID.exec(error);
  if (!said) return '';
  const [words = ''] = error.slice(said.index + said[0].length).split("\n\nNote: The user's next message", 1);
  return withoutElements(words, ADDED_BY_CLIENT).trim();
}
