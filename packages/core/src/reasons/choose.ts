import { statesProblem } from './cues.ts';
import { answerTo, bears, isRejection, problemAmong, standsIn, steers } from './parts.ts';
import type { Candidate } from './rank.ts';
import type { Account, Reason } from './reason.ts';
import { overlap } from './topic.ts';

const MAX_CONSIDERED = 60;
/** A quotation takes about this many characters for its source, however short it is. */
const BYLINE = 40;
/** A passage is shown if it is worth this much, and this share of the best one. Showing less beats showing chatter. */
const LEAST_WORTH = 0.55;
const LEAST_SHARE = 0.45;
/** Each further passage is likelier to be about a neighbouring change, so the best few get only this much of the room. */
const RANKED_SHARE = 0.6;
/** What is left of a passage's worth for each one that is already chosen from the same text. */
const AGAIN = { text: 0.8, message: 0.65, list: 0.5 };

/**
 * The best passages that fit in `room` characters and don't repeat each other. A reader also wants to know who asked,
 * what was wrong, who chose, what was turned down and what the commit says, so each of those has a place.
 */
export function chooseAmong(all: readonly Candidate[], room: number): Reason[] {
  const candidates = all.filter(bears);
  const ranked = withoutRepeats(candidates, room * RANKED_SHARE);
  const best = (test: (account: Account) => boolean): Candidate | undefined =>
    ranked.find(({ account }) => test(account)) ?? candidates.find(({ account }) => test(account));
  const request = best(({ isRequest }) => isRequest === true) ?? best(({ isLatest }) => isLatest === true);
  const isAccepted = ({ account }: Candidate): boolean => account.kind === 'proposed' && account.direct;
  const proposal = candidates.find((each) => each.chosen && isAccepted(each)) ?? ranked.find(isAccepted);
  const answer = proposal && answerTo(proposal, [...ranked, ...all]);
  const isMessage = ({ kind, direct }: Account): boolean => kind === 'committed' && direct;
  const committed = candidates.find(
    ({ account, passage, worth }) => isMessage(account) && worth >= LEAST_WORTH && statesProblem(passage),
  );
  const problem = problemAmong(candidates);
  const wanted = [
    ranked[0],
    best(({ isOwnReasoning }) => isOwnReasoning === true),
    request,
    committed ?? best(isMessage),
    problem,
    candidates.find(steers),
    ranked[1],
    proposal,
    answer,
    all.find(isRejection),
    ...ranked,
    ...candidates.filter(standsIn).slice(0, Math.max(0, 3 - ranked.length)),
  ].filter((each) => each !== undefined);
  const fallback = best(({ direct }) => direct) ?? best(({ kind }) => kind === 'committed');
  const kept = fitting(wanted.length > 0 || !fallback ? wanted : [fallback], room);
  // A bare "yes" says nothing without what it answers.
  if (proposal && answer && !kept.has(proposal) && !ranked.includes(answer)) kept.delete(answer);
  // The person's answer is read after what it answers, and the problem before its solution.
  const order = [...new Set([...ranked, ...(proposal ? [proposal] : [])])].flatMap((each) =>
    each === proposal && answer ? [each, answer] : each,
  );
  const lead = [ranked[0], committed, problem].find((each) => each && kept.has(each) && statesProblem(each.passage));
  const first = order.slice(0, ranked[0] === proposal ? 2 : 1);
  return [...new Set([lead ?? [], first, problem ?? [], order, [...kept]].flat())]
    .filter((each) => kept.has(each))
    .map(reasonOf);
}

function withoutRepeats(candidates: readonly Candidate[], room: number): Candidate[] {
  const open = new Map(
    candidates
      .filter(({ rejected }) => !rejected)
      .slice(0, MAX_CONSIDERED)
      .map((each) => [each, each.worth]),
  );
  const least = Math.max(LEAST_WORTH, (candidates[0]?.worth ?? 0) * LEAST_SHARE);
  const ranked: Candidate[] = [];
  for (let used = 0; open.size > 0 && used < room; ) {
    const [next, worth] = [...open].reduce((best, each) => (each[1] > best[1] ? each : best));
    if (worth < least) break;
    open.delete(next);
    for (const [other, left] of open) open.set(other, left * shareLeft(other, next));
    ranked.push(next);
    used += sizeOf(next);
  }
  return ranked;
}

/** How much a passage still adds once another is chosen, from 0 to 1. */
function shareLeft({ account, passage, stems }: Candidate, chosen: Candidate): number {
  const repeats = stems.size > 3 && chosen.stems.size > 3 ? overlap(stems, chosen.stems) : 0;
  // The items of one list are usually about different things, and the best of them is the one about this.
  const again =
    passage.listed && chosen.passage.listed ? AGAIN.list : account.kind === 'committed' ? AGAIN.message : AGAIN.text;
  return repeats > 0.65 ? 0 : (chosen.account === account ? again : 1) * (1 - repeats ** 2 / 2);
}

/** The first is kept even if it is too long. */
function fitting(wanted: readonly Candidate[], room: number): Set<Candidate> {
  const kept = new Set<Candidate>();
  let left = room;
  for (const candidate of new Set(wanted)) {
    if (kept.size > 0 && sizeOf(candidate) > left) continue;
    // A plan that is pasted into a prompt is both proposed and asked.
    if ([...kept].some(({ passage }) => passage.text === candidate.passage.text)) continue;
    kept.add(candidate);
    left -= sizeOf(candidate);
  }
  return kept;
}

function sizeOf({ passage }: Candidate): number {
  return passage.text.length + BYLINE;
}

export function reasonOf({ account, passage, rejected }: Candidate): Reason {
  const { kind, role, speaker, traceId, commit, timestamp } = account;
  const { text, cutBefore, cutAfter } = passage;
  return { kind: rejected ? 'rejected' : kind, text, cutBefore, cutAfter, role, speaker, traceId, commit, timestamp };
}
