import { claudeHooks } from '../clients/claude-code/hooks.ts';
import { codexHooks } from '../clients/codex/hooks.ts';
import { cursorHooks } from '../clients/cursor/hooks.ts';
import { customHooks } from '../clients/custom/hooks.ts';
import { geminiHooks } from '../clients/gemini-cli/hooks.ts';
import type { HookEvent, HookReader } from './event.ts';
import { objectField } from './fields.ts';

/** The others copied Claude Code's payload, so it comes last. */
const READERS: readonly HookReader[] = [cursorHooks, customHooks, geminiHooks, codexHooks, claudeHooks];

/** Null where the text is no payload of any client. `hint` is the agent whose settings ran the hook. */
export function readHookEvent(text: string, hint: string | null = null): HookEvent | null {
  const payload = objectField(text.trim());
  const reader = READERS.find((candidate) => candidate.recognises(payload));
  const hinted = reader === claudeHooks && READERS.find(({ agent }) => agent === hint);
  return (hinted || reader)?.read(payload) ?? null;
}
