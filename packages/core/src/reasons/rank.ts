import { wordingOf } from './cues.ts';
import { choicesAmong } from './options.ts';
import { type Passage, passagesIn } from './passages.ts';
import type { Account } from './reason.ts';
import { type Clue, stemsOf, topicOf } from './topic.ts';

export interface Candidate {
  account: Account;
  passage: Passage;
  stems: Set<string>;
  rejected: boolean;
  /** How much it has in common with the change, from 0 to 1. */
  bearing: number;
  worth: number;
}

/** Every passage of the accounts, best first. */
export function candidatesAmong(accounts: readonly Account[], clues: readonly Clue[]): Candidate[] {
  const candidates = accounts.flatMap((account) => {
    const passages = passagesIn(account.text).filter(({ pasted }) => !pasted || account.role === 'person');
    const choices = choicesAmong(passages, account.answer?.text ?? '');
    return passages.map((passage) => {
      const choice = choices.get(passage);
      const standing = account.standing * (choice === 'chosen' ? 1.3 : choice ? 0.4 : 1);
      const stems = stemsOf(passage.text);
      return { account, passage, stems, rejected: choice === 'rejected', bearing: 0, worth: standing };
    });
  });

  const holders = new Map<string, number>();
  for (const { stems } of candidates) for (const stem of stems) holders.set(stem, (holders.get(stem) ?? 0) + 1);
  const topic = topicOf(clues);
  const rarity = (stem: string): number => Math.log(1 + (candidates.length + 20) / (2 + (holders.get(stem) ?? 0)));
  const shared = (stems: Iterable<string>): number => {
    let sum = 0;
    for (const stem of stems) if (topic.has(stem)) sum += (topic.get(stem) as number) * rarity(stem);
    return sum;
  };
  for (const candidate of candidates) {
    const { passage, stems } = candidate;
    const above = [...stemsOf(passage.heading)].filter((stem) => !stems.has(stem));
    candidate.bearing = (shared(stems) + shared(above) / 2) / Math.sqrt(Math.max(stems.size, 12) / 20);
  }
  const best = candidates.reduce((most, { bearing }) => Math.max(most, bearing), 6);
  for (const candidate of candidates) {
    const { account, passage } = candidate;
    candidate.bearing = Math.min(1, candidate.bearing / (best * 0.7));
    const opening = passage.place === 0 ? 0.1 : 0;
    const bearing = candidate.bearing + (account.direct ? 0.25 : 0) + opening;
    candidate.worth *= (bearing + 0.05) * (1 + 0.8 * wordingOf(passage, account.role === 'person'));
  }
  return candidates.sort((a, b) => b.worth - a.worth);
}
