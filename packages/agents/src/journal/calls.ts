import { baseName } from '@throughline/core/paths';
import { sha256 } from '@throughline/core/records';
import { clientNamed } from '../clients/clients.ts';
import type { HookCall } from '../hooks/index.ts';
import type { Call, Edit } from '../steps/model.ts';
import type { Observation } from './state.ts';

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

/**
 * What a command's words suggest still counts for files that git ignores. A deletion that nobody saw doesn't: it
 * was a scratch file's, or half of a rename.
 */
export function withObserved(suggested: readonly Edit[], { extent, edits }: Observation): Edit[] {
  return [...suggested.filter(({ change }) => change !== 'deleted' || extent === 'files'), ...edits];
}
