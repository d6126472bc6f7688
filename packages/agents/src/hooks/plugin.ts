import type { HookMoment, HookReader } from './event.ts';
import { objectField, textField } from './fields.ts';

const MOMENTS: readonly HookMoment[] = ['start', 'prompt', 'before', 'after', 'subagent-end', 'turn-end', 'end'];

/** For a client that has no command hooks. The plugin that `init` writes for it sends events in our own words. */
export function pluginHooks(name: string, shells: readonly string[]): HookReader {
  return {
    recognises: (payload) => payload.plugin === name,
    read(payload) {
      const call = objectField(payload.call);
      const tool = textField(call.name);
      const input = objectField(call.input);
      const subagent = textField(payload.subagent);
      const transcript = textField(payload.transcript);
      return {
        moment: MOMENTS.find((moment) => moment === payload.moment) ?? 'other',
        name: null,
        // A plugin may be loaded into a session that has a past.
        resumed: true,
        session: textField(payload.session),
        subagent: subagent ? { id: subagent, type: null } : null,
        cwd: textField(payload.cwd),
        workspace: [],
        transcripts: transcript ? [transcript] : [],
        model: null,
        text: textField(payload.text),
        call: tool
          ? {
              id: textField(call.id),
              parentId: null,
              name: tool,
              input,
              response: call.response ?? null,
              command: shells.includes(tool) ? textField(input.command) : null,
              failed: call.failed === true,
              durationMs: null,
            }
          : null,
      };
    },
    transcriptOf: null,
    projectVariable: null,
    ownSettings: null,
    advice: (warning) => ({ warning }),
    lateAdvice: null,
  };
}
