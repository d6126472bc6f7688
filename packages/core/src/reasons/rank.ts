import { planInPrompt } from '../goals/index.ts';
import { baseName } from '../paths/index.ts';
import { wordingOf } from './cues.ts';
import { partsAbout } from './message.ts';
import { choicesAmong, undecidedAmong } from './options.ts';
import { type Passage, passagesIn, wholePassage } from './passages.ts';
import type { Account } from './reason.ts';
import { type Clue, stemsOf, topicOf } from './topic.ts';

/** Among few passages, one that shares a word or two with the change would otherwise seem to be all about it. */
const LEAST_FULL_MATCH = 6;
/** A passage is wholly about the change if it matches this well, against the best match. */
const FULL_SHARE = 0.8;
/** The bearing that the opening of a text has before any word matches. */
const GIVEN = { message: 0.55, direct: 0.33, other: 0.1 };
/** What is left of a passage's bearing if it names files, and none of them is the change's. */
const ELSEWHERE = 0.65;
/** How much a commit's message says of the change, as a clue. */
const MESSAGE_CLUE = 0.75;
const LEAST_READ = 0.16;
const PASSAGES = { brief: 2, manual: 25 };
const FILE_NAME = /(?<![\w.-])[\w.-]{1,80}\.[a-z]{1,4}(?<!\be\.g|\bi\.e)(?=[:`)\]# ])/g;

export interface Candidate {
  account: Account;
  passage: Passage;
  stems: Set<string>;
  /** It opens the option that the person picked, or is part of one that they passed over. */
  chosen: boolean;
  rejected: boolean;
  /** Its text is so short that all of it is about one thing. */
  isBrief: boolean;
  /** Its text is a prompt of many paragraphs, and no plan. Most of such a one is standing instructions. */
  isManual: boolean;
  /** How much it has in common with the change, from 0 to 1. */
  bearing: number;
  /** The same, with what the change was for. A problem is told in other words than the code that solves it. */
  purpose: number;
  worth: number;
}

/** Every passage of the accounts, best first. A passage is worth its standing, times its bearing, times its wording. */
export function candidatesAmong(
  accounts: readonly Account[],
  { clues, aims, paths }: { clues: readonly Clue[]; aims: readonly Clue[]; paths: readonly string[] },
): Candidate[] {
  const all = accounts.flatMap(candidatesIn);
  const measure = matcher(all);
  const names = paths.map(baseName);
  const elsewhere = ({ passage }: Candidate): boolean => {
    const files = passage.text.match(FILE_NAME);
    return files !== null && !files.some((name) => names.includes(name));
  };

  // A commit's message describes the change in prose, and so finds passages that share no name with the code.
  const byCode = measure(clues);
  const { opening, detail, problem } = partsAbout(
    all.filter(isMessage),
    (each) => byCode(each) * (elsewhere(each) ? ELSEWHERE : 1),
    LEAST_FULL_MATCH,
  );
  const textOf = (parts: readonly Candidate[]): string => parts.map(({ passage }) => passage.text).join(' ');
  const byAll = measure([...clues, [textOf(opening), MESSAGE_CLUE], [textOf(detail), MESSAGE_CLUE]]);

  const candidates = [...all.filter((each) => !isMessage(each)), ...new Set([...opening, ...detail, ...problem])];
  const bearings = shares(
    candidates.map((each) => (isMessage(each) ? byCode : byAll)(each) * (elsewhere(each) ? ELSEWHERE : 1)),
  );
  const byPurpose = measure([...aims, [textOf(opening), 1]]);
  // Until it is committed, only the code says what a change is for.
  const purposes =
    aims.length === 0
      ? bearings
      : shares(candidates.map((each) => (each.account.kind === 'committed' ? 0 : byPurpose(each))));
  for (const [i, each] of candidates.entries()) {
    const { account, passage } = each;
    [each.bearing = 0, each.purpose = 0] = [bearings[i], purposes[i]];
    const opens = isMessage(each) ? GIVEN.message : account.direct ? GIVEN.direct : GIVEN.other;
    const given = passage.place === 0 || each.chosen ? opens : isMessage(each) ? GIVEN.other : 0;
    each.worth *= each.bearing + given;
    // Most passages are beyond what their wording could save, and reading it takes time.
    if (each.worth >= LEAST_READ) each.worth *= 1 + wordingOf(passage, account.role === 'person');
  }
  return candidates.sort((a, b) => b.worth - a.worth);
}

/** Scores as shares of the best one. */
function shares(scores: readonly number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), LEAST_FULL_MATCH);
  return scores.map((score) => Math.min(1, score / (best * FULL_SHARE)));
}

function isMessage({ account }: Candidate): boolean {
  return account.kind === 'committed' && account.direct;
}

function candidatesIn(account: Account): Candidate[] {
  const whole = account.role === 'person' ? wholePassage(account.text) : null;
  // An agent's code blocks are code. A person's hold the error that they pasted.
  const passages = whole
    ? [whole]
    : passagesIn(account.text).filter(({ pasted }) => !pasted || account.role === 'person');
  const answer = account.answer?.text ?? '';
  const choices = choicesAmong(passages, answer);
  const mayOffer = choices.size === 0 && account.role === 'agent' && !account.isOwnReasoning;
  const undecided = new Set(mayOffer ? undecidedAmong(passages, answer) : []);
  const prose = passages.filter(({ pasted }) => !pasted).length;
  const isManual = account.kind === 'asked' && prose > PASSAGES.manual && !planInPrompt(account.text);
  return passages.flatMap((passage) => {
    if (undecided.has(passage)) return [];
    const choice = choices.get(passage);
    const worth = account.standing * (choice === 'chosen' ? 1.3 : choice ? 0.4 : 1);
    return {
      account,
      passage,
      stems: stemsOf(passage.text),
      chosen: choice === 'chosen' && passage.opens,
      rejected: choice === 'rejected',
      isBrief: passages.length <= PASSAGES.brief,
      isManual,
      bearing: 0,
      purpose: 0,
      worth,
    };
  });
}

/** Scores a passage by the words that it shares with some clues. A word counts more the fewer passages hold it. */
function matcher(candidates: readonly Candidate[]): (clues: readonly Clue[]) => (candidate: Candidate) => number {
  const holders = new Map<string, number>();
  for (const { stems } of candidates) for (const stem of stems) holders.set(stem, (holders.get(stem) ?? 0) + 1);
  const headings = new Map<string, Set<string>>();
  for (const { passage } of candidates) {
    if (!headings.has(passage.heading)) headings.set(passage.heading, stemsOf(passage.heading));
  }
  return (clues) => {
    const weights = topicOf(clues);
    for (const [stem, weight] of weights) {
      weights.set(stem, weight * Math.log(1 + (candidates.length + 20) / (2 + (holders.get(stem) ?? 0))));
    }
    return ({ passage, stems }) => {
      let sum = 0;
      for (const stem of stems) sum += weights.get(stem) ?? 0;
      for (const stem of headings.get(passage.heading) ?? []) sum += stems.has(stem) ? 0 : (weights.get(stem) ?? 0) / 2;
      return sum / Math.sqrt(Math.max(stems.size, 12) / 20);
    };
  };
}
