import type { Condition } from '../ports/index.ts';

/** The work that some figures cover. */
export interface Period {
  /** From this time on. Without it, all that is recorded. */
  since?: string | null | undefined;
}

export function within({ since }: Period): Condition | undefined {
  return since ? { gte: since } : undefined;
}

/** A captured subagent's id is its client's and its own, and it counts for the client. */
export function agentName(id: string, isLogged: boolean): string {
  return isLogged ? id : (id.split(':', 1)[0] as string);
}
