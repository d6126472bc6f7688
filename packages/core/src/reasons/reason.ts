export const REASON_KINDS = [
  'asked',
  'proposed',
  'rejected',
  'prompted_by',
  'thought',
  'said',
  'reported',
  'delegated',
  'committed',
] as const;
export type ReasonKind = (typeof REASON_KINDS)[number];

/** A verbatim passage, and where it was said. */
export interface Reason {
  kind: ReasonKind;
  /** Part of a longer text, character for character. */
  text: string;
  /** The sentence began before `text`, or goes on after it. */
  cutBefore: boolean;
  cutAfter: boolean;
  role: 'person' | 'agent' | 'tool' | 'committer';
  /** The git user, the agent, the command or the commit's author. Null where the record doesn't name them. */
  speaker: string | null;
  /** The step that holds it, or else the commit. */
  traceId: string | null;
  commit: string | null;
  timestamp: string;
}

/** A whole text that may hold a reason. */
export interface Account extends Omit<Reason, 'cutBefore' | 'cutAfter'> {
  /** How likely a text in this place is to explain the change, before its words are read. From 0 to 1. */
  standing: number;
  /** It was said for this very change, so it needs no words in common with it. */
  direct: boolean;
  /** It is as private as a prompt. */
  private: boolean;
  /** It opened the goal. */
  isRequest?: boolean;
  /** Only remarks typed during the work came between it and the change. */
  isLatest?: boolean;
  /** It is the thinking or the declared reasoning that the edit was made on. */
  isOwnReasoning?: boolean;
  /** For a proposal, the person's answer. */
  answer?: Account;
}
