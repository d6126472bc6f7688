import type { Citations } from './schemas/parts.ts';

export const TITLE_SOURCES = [
  'declared',
  'plan',
  'pull_request',
  'commit',
  'branch',
  'request',
  'reply',
  'files',
] as const;
export type TitleSource = (typeof TITLE_SOURCES)[number];

/** A name for some work, which is as private as the words that it was taken from. */
export interface Title {
  text: string;
  source: TitleSource;
  /** The lowest sharing level that lets those words leave the machine. */
  level: 'lineage' | 'reasoning' | 'prompts';
}

/** A commit that a step made. Where its message went through a heredoc, old records have no subject. */
export interface GoalCommit {
  sha: string | null;
  subject: string | null;
  trace_id: string;
  turn_id: string;
}

/** A formal plan, or a reply that proposed something, and the step that holds its words. */
export interface Proposal {
  trace_id: string;
  kind: 'plan' | 'proposal';
}

/** What a prompt's wording suggests. The word lists behind these only help: structure decides first. */
export type Cue = 'assent' | 'upkeep' | 'change-of-subject' | 'command' | 'pasted';

/** What one turn's own records say, boiled down so that grouping never reads a step. */
export interface TurnDigest {
  /** The step that opens it. */
  id: string;
  /** Its start, then its id. */
  position: string;
  /** The sequences of turns that it is compared within. The first is its session's. */
  lanes: string[];
  started_at: string;
  /** When its own thread last spoke. A subagent may go on for longer. */
  ended_at: string;
  updated_at: string;
  session_ids: string[];
  agent_ids: string[];
  /** In the order it came to them. `named` is false for a task that is only a session. */
  tasks: { id: string; named: boolean; steps: number; edits: number }[];
  /** The named task that it ended in. */
  ended_in: string | null;
  branches: string[];
  /** The files that it changed. */
  paths: string[];
  commits: GoalCommit[];
  /** Titles that it offers, each with the task that it was filed under then. */
  names: (Title & { task_id: string })[];
  /** Null where the prompt has expired or wasn't shared. */
  prompt: { length: number; terms: string[]; cues: Cue[] } | null;
  cited: Citations;
  /** Another agent asked it, and the session that did is not known. */
  delegated: boolean;
  /** Its closing words. Null where it ended in the middle of its work. */
  reply: { trace_id: string; length: number; terms: string[]; offers: boolean } | null;
  /** It fetched the comments of a review. */
  reviewed: boolean;
  /** The agent was still working when the turn ended. */
  cut_short: boolean;
  /** The last plan that it put to the person. */
  offered: { trace_id: string; heading: string | null } | null;
  /** What was agreed within it: a plan, or a reply that a bare "yes" answered. `pasted` is a plan in its prompt. */
  agreed: (Proposal & { heading: string | null; pasted: boolean }) | null;
}

/** Places sort by lane, then by position, so a stretch of a lane is one range of them. */
export function placeIn(lane: string, position: string): string {
  return `${JSON.stringify(lane)}${position}`;
}

/** Why a turn belongs with an earlier one. */
export type Tie = 'aside' | 'plan' | 'work' | 'talk' | 'branch';

/** Where a turn stands among the others. */
export interface Placement {
  goal_id: string;
  /** Null for the turn that opens a goal. */
  tie: Tie | null;
  /** The plan or reply that this turn carried out. */
  accepted: Proposal | null;
  /** For a remark typed mid-turn: the turn whose work it goes on with, and what that one's prompt cited. */
  resumes: { turn_id: string; cited: Citations } | null;
}

export type TurnRow = TurnDigest & Placement;

/** One thing that a person wanted, with every turn that went into it. */
export interface GoalRow {
  /** The id of its first turn, which is the step that holds its request. */
  id: string;
  title: string;
  title_source: TitleSource;
  /** The title, then what stands in for it at each lower sharing level. */
  titles: Title[];
  turn_ids: string[];
  task_ids: string[];
  /** Its share of each task, and what that share would be called. */
  shares: { task_id: string; edits: number; titles: Title[] }[];
  session_ids: string[];
  agent_ids: string[];
  branches: string[];
  /** The files that it changed, under the names that they had then. */
  paths: string[];
  commits: GoalCommit[];
  /** Its design stage, the turn that accepted it, and the files that were changed to carry it out. */
  proposal: (Proposal & { turn_id: string; paths: string[] }) | null;
  step_count: number;
  started_at: string;
  updated_at: string;
  /** The search terms of all its names, each after a space. */
  label: string;
}

/** Git prints no fewer digits of a new commit's hash, so goals are found by that many. */
export const SHORT_SHA = 7;
