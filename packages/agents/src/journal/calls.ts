import { baseName } from '@throughline/core/paths';
import { canonicalJson, sha256 } from '@throughline/core/records';
import { clientNamed } from '../clients/clients.ts';
import type { HookCall } from '../hooks/index.ts';
import type { SpooledEvent } from '../spool/index.ts';
import { isRandomId } from '../steps/ids.ts';
import type { Call, Edit, Step, Use } from '../steps/model.ts';
import type { JournalState, Observation } from './state.ts';

export function callOf(agent: string, { name, input, response, failed }: HookCall, id: string): Call {
  const outcome = failed ? 'failed' : 'succeeded';
  return clientNamed(agent).heardCall({ id, tool: name, input, result: response, outcome });
}

/** The same for a hook's call and the transcript's, where no id joins them. */
export function likenessOf({ tool, command, targets, signature }: Call): string {
  if (signature) return signature.slice(0, 16);
  return sha256(JSON.stringify([tool, command, targets.map((path) => baseName(path.replaceAll('\\', '/')))])).slice(
    0,
    16,
  );
}

/** Two reports of one call come this close together. */
const RETOLD_MS = 30_000;

/** A provider may give the next call the same id. */
function isRetold(earlier: Call, call: Call): boolean {
  if (earlier.id !== call.id || earlier.tool !== call.tool) return false;
  const content = ({ command, reads, targets, statements, edits }: Call): string =>
    canonicalJson(command ?? [reads, targets, statements, earlier.edits.length > 0 && edits]);
  const apart = Math.abs(Date.parse(call.endedAt ?? '') - Date.parse(earlier.endedAt ?? ''));
  return isRandomId(call.id) || (apart < RETOLD_MS && content(earlier) === content(call));
}

/**
 * A command is reported once for each worktree that it may touch, two settings files may run the hook for one call,
 * and a client may tell of one call in two ways.
 */
export function sameCall(journal: JournalState, call: Call): Call | null {
  const last = journal.heard.at(-1)?.step.calls[0];
  return last && (isRetold(last, call) || clientNamed(journal.agent).retells(last, call)) ? last : null;
}

/** For a call whose id an earlier one had. A call that is made inside a command goes by that command's id. */
export function nextUse({ heard }: JournalState, { event }: SpooledEvent, call: Call): Use | undefined {
  if (isRandomId(call.id) || !event.call?.id) return undefined;
  const isOwn = ({ calls, thread }: Step): boolean =>
    calls[0]?.id === call.id && thread.subagent?.id === event.subagent?.id;
  const last = heard.findLast(({ step }) => isOwn(step));
  const earlier = last?.step.calls[0];
  if (!earlier) return undefined;
  const isSame = isRetold(earlier, call) || (last.inCommand && call.command !== null);
  return isSame ? earlier.use : { number: (earlier.use?.number ?? 0) + 1, until: null };
}

/**
 * What a command's words suggest still counts for files that git ignores. A deletion that nobody saw doesn't: it
 * was a scratch file's, or half of a rename.
 */
export function withObserved(suggested: readonly Edit[], { extent, edits }: Observation): Edit[] {
  return [...suggested.filter(({ change }) => change !== 'deleted' || extent === 'files'), ...edits];
}
