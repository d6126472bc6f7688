import type { HookReader } from '../../hooks/event.ts';
import { pluginHooks } from '../../hooks/plugin.ts';

export const SHELLS = ['bash', 'powershell'];

/** For OpenAI's models it appends a bar and a second id, which may be hundreds of characters long. */
export function callIdOf(given: unknown): string | null {
  if (typeof given !== 'string') return null;
  const bar = given.indexOf('|');
  return (
    (bar < 0 ? given : given.slice(0, bar) + (/(?:\/\d+)+$/.exec(given.slice(-20))?.[0] ?? '')).slice(0, 200) || null
  );
}

const plugin = pluginHooks('pi', SHELLS);
export const piHooks: HookReader = {
  ...plugin,
  read(payload) {
    const event = plugin.read(payload);
    return { ...event, call: event.call && { ...event.call, id: callIdOf(event.call.id) } };
  },
};
