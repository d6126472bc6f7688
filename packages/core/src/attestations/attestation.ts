import type { LineSpan } from '../ports/index.ts';

/** Another tool's word on who wrote some lines. Nothing here can check it against their text. */
export interface Attestation {
  source: 'git_ai' | 'agent_trace';
  /** As that tool names them. */
  agent: string | null;
  model: string | null;
  sessionId: string | null;
  /** Who directed the agent. */
  person: string | null;
  /** Where the conversation can be read. Always http or https. */
  url: string | null;
  /** A person had a hand in the lines too. */
  mixed: boolean;
}

/** `person` is a tool's word that no agent wrote the lines. That is no grade, but it rules a guess at a subagent out. */
export type Claim = Attestation | 'person' | null;

export interface ClaimedSpan extends LineSpan {
  claim: Claim;
}

export interface AttestedShare {
  attestation: Attestation;
  lines: number;
}

export const SOURCE_NAMES: Record<Attestation['source'], string> = {
  git_ai: "git-ai's note",
  agent_trace: 'an Agent Trace record',
};

/** Tools write these where they don't know. */
export function known(name: unknown): string | null {
  return typeof name === 'string' && !/^(?:|unknown|default)$/.test(name.trim()) ? name.slice(0, 250) : null;
}

export function webAddress(url: unknown): string | null {
  return typeof url === 'string' && /^https?:\/\/\S{1,2000}$/i.test(url) ? url : null;
}
