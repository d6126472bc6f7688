import { derivedId } from '@throughline/core/records';
import type { Call, Thread } from './model.ts';

export function traceId(repository: string, stepId: string): string {
  return derivedId('trace', repository, stepId);
}

/** Whether a call's id is plainly random, as `call_0` and `functions.write:3` are not, so that no other call has it. */
export function isRandomId(id: string): boolean {
  return id.length >= 20 && (id.match(/\d[A-Za-z]|[A-Za-z]\d|[a-z][A-Z](?![a-z]{2})/g)?.length ?? 0) >= 5;
}

/** An id as it tells one of its uses from the others. The first keeps it as it is. */
export function numbered(id: string, use: number): string {
  return use === 0 ? id : `${id} #${use}`;
}

export function callKey({ id, use }: Call): string {
  return numbered(id, use?.number ?? 0);
}

/** It needs nothing that a hook's payload lacks. `path` is relative to the repository. */
export function revisionId(repository: string, callId: string, path: string): string {
  return derivedId('revision', repository, callId, path);
}

/** The client, or for a subagent the client and its own id. */
export function agentId({ client, subagent }: Thread): string {
  return subagent ? `${client}:${subagent.id}` : client;
}
