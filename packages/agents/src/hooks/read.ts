import { PROFILES, profileNamed } from '../clients/profiles.ts';
import type { HookEvent } from './event.ts';
import { objectField } from './fields.ts';

/** Null where the text is no payload of any client. `hint` is the agent whose settings ran the hook. */
export function readHookEvent(text: string, hint: string | null = null): HookEvent | null {
  const payload = objectField(text.trim());
  const recognised = PROFILES.findLast(({ hooks }) => hooks.recognises(payload));
  // The first agent's payload has no mark of its own, so it may be that of any agent that copied it.
  const sender = (recognised === PROFILES[0] && profileNamed(hint)) || recognised;
  return sender ? { ...sender.hooks.read(payload), agent: sender.name } : null;
}
