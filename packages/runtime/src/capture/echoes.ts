import type { SpooledEvent } from '@throughline/agents/spool';
import { sha256 } from '@throughline/core/records';

/** For each call, and for each session's other events: a digest of the latest, and its time. */
export type Lately = Record<string, [digest: string, at: number]>;

/** Some agents run an event's hooks in turn, and each may take 10 seconds. */
const ECHO_MS = 15_000;

/**
 * Notes an event, and says whether it has just come through other settings: the user's and the repository's, or those
 * of each folder in a workspace. A command that is really run again is no echo, since its start and end alternate.
 */
export function isEcho(lately: Lately, { event, at, root, agent }: SpooledEvent): boolean {
  // It came from a program of the user's own.
  if (agent === null) return false;
  for (const [key, [, time]] of Object.entries(lately)) if (at - time > ECHO_MS) delete lately[key];
  const digestOf = (...parts: unknown[]): string => sha256(JSON.stringify(parts)).slice(0, 16);
  const { moment, name, text, call } = event;
  const thread = digestOf(root, event.agent, event.session, event.subagent?.id);
  // A call's response is left out: an earlier hook may have added its warning to it.
  const key = call ? digestOf(thread, call.id, call.name, call.command ?? call.input) : thread;
  const digest = digestOf(moment, name, text, call?.failed);
  if (lately[key]?.[0] === digest) return true;
  delete lately[thread];
  lately[key] = [digest, at];
  return false;
}
