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
const DECLINED =
  /^The user doesn't want to (?:proceed|take this action)|^\[Request interrupted by user|^(?:Claude requested permissions?|Permission) (?:to|for) /;
const USER_SAID = /the user said:\n|reason for the rejection: /;

export function userWords(record: JsonObject, content: unknown): UserWords {
  const origin = objectOf(record.origin).kind;
  if (record.isMeta) return FROM_CLIENT.test(partsOf(content)[0] ?? '') ? null : { kind: 'expansion' };
  if (record.isCompactSummary || (origin && origin !== 'human')) return null;
  const parts = partsOf(content).map((part) => withoutElements(part, ADDED_BY_CLIENT).trim());
  const text = paragraphs(parts.filter((part) => !FROM_CLIENT.test(part)));
  if (text === null) return null;
  if (text.startsWith('<local-command-std')) return { kind: 'command-output' };
  const command = text.startsWith('<command-') ? element(text, 'command-name') : null;
  if (!command) return { kind: 'prompt', text };
  return { kind: 'command', text: `/${command.replace(/^\//, '')} ${element(text, 'command-args') ?? ''}`.trim() };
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
