import { derivedId } from '@throughline/core/records';
import type { Thread } from './model.ts';

export function traceId(repository: string, stepId: string): string {
  return derivedId('trace', repository, stepId);
}

/** It needs nothing that a hook's payload lacks. `path` is relative to the repository. */
export function revisionId(repository: string, callId: string, path: string): string {
  return derivedId('revision', repository, callId, path);
}

/** The client, or for a subagent the client and its own id. */
export function agentId({ client, subagent }: Thread): string {
  return subagent ? `${client}:${subagent.id}` : client;
}
