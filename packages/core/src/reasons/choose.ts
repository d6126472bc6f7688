import { tellsOfDropping } from './cues.ts';
import type { Candidate } from './rank.ts';
import type { Account, Reason } from './reason.ts';
import { overlap } from './topic.ts';

const MAX_CONSIDERED = 60;
/** A quotation takes a line or so for its source, however short it is. */
const BYLINE = 40;

/**
 * The best passages that fit in `room` characters and don't repeat each other. A reader also wants to know who asked,
 * who chose, what was turned down and what the commit says, so each of those has a place if there is one to show.
 */
export function chooseAmong(candidates: readonly Candidate[], room: number): Reason[] {
  const open = new Set(candidates.filter(({ rejected }) => !rejected).slice(0, MAX_CONSIDERED));
  const least = Math.max(0.25, (candidates[0]?.worth ?? 0) * 0.3);
  const ranked: Candidate[] = [];
  for (let used = 0; open.size > 0 && used < room; ) {
    const next = [...open].reduce((best, each) => (worthAfter(ranked, each) > worthAfter(ranked, best) ? each : best));
    if (worthAfter(ranked, next) < least && (ranked.length > 0 || !next.account.direct)) break;
    open.delete(next);
    ranked.push(next);
    used += sizeOf(next);
  }

  const best = (test: (account: Account) => boolean): Candidate | undefined =>
    ranked.find(({ account }) => test(account)) ?? candidates.find(({ account }) => test(account));
  const proposal = ranked.find(({ account }) => account.kind === 'proposed' && account.answer);
  const answer = best((account) => account.kind === 'asked' && account.traceId === proposal?.account.answer?.traceId);
  const wanted = [
    ranked[0],
    best(({ kind, direct }) => kind === 'asked' && direct),
    best(({ kind }) => kind === 'committed'),
    ranked[1],
    answer,
    candidates.find(isRejection),
    ...ranked,
  ];
  const kept = new Set<Candidate>();
  let left = room;
  for (const candidate of wanted) {
    if (!candidate || kept.has(candidate) || (kept.size > 0 && sizeOf(candidate) > left)) continue;
    // A subject alone is shown with the commit, and is a reason only where there is no other.
    if (kept.size > 0 && candidate.account.kind === 'committed' && candidate.account.standing < 0.5) continue;
    kept.add(candidate);
    left -= sizeOf(candidate);
  }
  // The person's answer is read after what it answers.
  const order = [
    ...ranked.flatMap((each) => (each === proposal && answer && !ranked.includes(answer) ? [each, answer] : each)),
    ...kept,
  ];
  return [...new Set(order)].filter((each) => kept.has(each)).map(reasonOf);
}

/** The opening of an option that the person passed over, or the agent's words on something that it dropped. */
export function isRejection({ rejected, passage, account, bearing, worth }: Candidate): boolean {
  if (rejected) return passage.opens && account.kind === 'proposed';
  return account.role === 'agent' && bearing > 0.5 && worth > 0.3 && tellsOfDropping(passage.text);
}

function sizeOf({ passage }: Candidate): number {
  return passage.text.length + BYLINE;
}

/** What a passage adds to those chosen before it. */
function worthAfter(chosen: readonly Candidate[], { account, stems, worth }: Candidate): number {
  return chosen.reduce((left, other) => {
    const repeats = overlap(stems, other.stems);
    const sameVoice = other.account === account ? 0.8 : other.account.kind === account.kind ? 0.92 : 1;
    return repeats > 0.75 && stems.size > 3 && other.stems.size > 3 ? 0 : left * sameVoice * (1 - 0.5 * repeats ** 2);
  }, worth);
}

export function reasonOf({ account, passage, rejected }: Candidate): Reason {
  const { kind, role, speaker, traceId, commit, timestamp } = account;
  const { text, cutBefore, cutAfter } = passage;
  return { kind: rejected ? 'rejected' : kind, text, cutBefore, cutAfter, role, speaker, traceId, commit, timestamp };
}
