import { isChatter, isCommand, onlyNudges, ownWords, statesProblem, tellsOfDropping } from './cues.ts';
import type { Candidate } from './rank.ts';

// Which passages may be quoted at all, and which play the parts that a reader looks for.

/** For the parts that a reader looks for, less is enough. */
const LEAST_WANTED_WORTH = 0.3;
const LEAST_BEARING = { chosen: 0.1, person: 0.15, problem: 0.2, agent: 0.3, aside: 0.45, dropped: 0.5, alone: 0.6 };
const LEAST_PURPOSE = 0.55;
/** Bearing and purpose together. */
const LEAST_TOGETHER = { person: 0.45, agent: 0.95, whole: 1.8 };
/** Far from the change, some passage always shares a name with the code by chance, so it must share its purpose too. */
const FAR = { standing: 0.6, purpose: 0.1 };
/** A prompt with fewer words of its own only sets the agent going. */
const LEAST_OWN_WORDS = 3;

/** A good place and good wording don't make a passage a reason. It must also have words in common with the change. */
export function bears(candidate: Candidate): boolean {
  const { account, passage } = candidate;
  if (account.role === 'committer' || (account.isOwnReasoning && candidate.isBrief)) return true;
  const isAbout = account.kind === 'asked' ? asksForIt(candidate) : tellsOfIt(candidate);
  return isAbout && (account.role === 'tool' || !isChatter(passage, account.role === 'person'));
}

function asksForIt({ account, passage, stems, bearing, purpose, isManual }: Candidate): boolean {
  if (onlyNudges(account.text)) return false;
  if (isManual) return bearing >= LEAST_BEARING.alone && purpose >= FAR.purpose;
  const opens = passage.place === 0;
  // The prompt that set the edit going is about it in any words, if it has some of its own.
  if (account.isLatest && opens && (account.direct || ownWords(stems) >= LEAST_OWN_WORDS)) return true;
  const leads = account.isLatest || (account.isRequest && opens && !isCommand(account.text));
  return bearing >= LEAST_BEARING[leads ? 'person' : 'aside'] && bearing + purpose >= LEAST_TOGETHER.person;
}

function tellsOfIt({ account, passage, chosen, bearing, purpose, isBrief }: Candidate): boolean {
  // So are the edit's own step, its brief and the failure just before it. A long one also speaks of other things.
  if (account.direct && account.kind !== 'proposed')
    return isBrief || bearing >= LEAST_BEARING[passage.place === 0 ? 'agent' : 'aside'];
  if (chosen && account.direct) return bearing >= LEAST_BEARING.chosen;
  if (account.direct && bearing >= LEAST_BEARING.alone) return true;
  if (account.standing < FAR.standing && (purpose < FAR.purpose || passage.listed)) return false;
  const least = LEAST_BEARING[purpose >= LEAST_PURPOSE ? 'problem' : 'agent'];
  return bearing >= least && bearing + purpose >= LEAST_TOGETHER.agent;
}

/** With little else to show, what was said for this very change, or is wholly about it, is better than nothing. */
export function standsIn({ account, worth, bearing, purpose }: Candidate): boolean {
  return worth >= LEAST_WANTED_WORTH && (account.direct || bearing + purpose >= LEAST_TOGETHER.whole);
}

/** The last prompt before the change, where it has words in common with it. */
export function steers({ account, bearing }: Candidate): boolean {
  return account.isLatest === true && bearing >= LEAST_BEARING.person;
}

/** The person's words that took a proposal up. A nudge to carry on after a pause chose nothing. */
export function answerTo({ account: { answer } }: Candidate, candidates: readonly Candidate[]): Candidate | undefined {
  if (!answer || onlyNudges(answer.text)) return undefined;
  return candidates.find(({ account }) => account.kind === 'asked' && account.traceId === answer.traceId);
}

/** The passage that best tells what was wrong. */
export function problemAmong(candidates: readonly Candidate[]): Candidate | undefined {
  const fit = ({ account, purpose }: Candidate): number => account.standing * purpose;
  return candidates
    .filter(
      (each) =>
        !each.rejected &&
        each.bearing >= LEAST_BEARING.problem &&
        fit(each) >= LEAST_PURPOSE &&
        statesProblem(each.passage),
    )
    .sort((a, b) => fit(b) - fit(a))[0];
}

/** The opening of an option that the person passed over, or the agent's words on something that it dropped. */
export function isRejection({ rejected, passage, account, bearing, worth }: Candidate): boolean {
  if (rejected) return passage.opens && account.direct;
  return (
    account.role === 'agent' &&
    bearing >= LEAST_BEARING.dropped &&
    worth >= LEAST_WANTED_WORTH &&
    tellsOfDropping(passage.text)
  );
}
