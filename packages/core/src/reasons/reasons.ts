import { goalsOfTurns, spokenWords } from '../goals/index.ts';
import { type CommitMessage, type Context, getMap, type ShareLevel } from '../ports/index.ts';
import { agentsWords, commitsWords } from './accounts.ts';
import { chooseAmong } from './choose.ts';
import { privateWordsIn, promptGuard } from './privacy.ts';
import { type Candidate, candidatesAmong } from './rank.ts';
import type { Account, Reason } from './reason.ts';
import { accountsAround } from './standing.ts';
import { type Step, surroundingsOf } from './surroundings.ts';
import type { Clue } from './topic.ts';

/** Characters of quotation that fit on one screen beside the rest of an answer. */
export const SCREEN = 1_500;
const MAX_STEPS = 4;
const MAX_COMMITS = 4;
/** How much these say of a change, beside its code. */
const CLUE = { subject: 0.8, ownSubject: 0.6, announcement: 0.4 };

/** A line, a hunk, a file, a commit or a goal, as far as choosing its reasons goes. */
export interface Subject {
  /** The steps behind it, each with how much of it is theirs or how surely, from 0 to 1. The first few count. */
  steps: readonly { id: string; weight: number }[];
  /** The commits that hold it. The first few count. */
  commits: readonly CommitMessage[];
  /** A brief to a subagent whose own steps are missing. */
  brief?: string | undefined;
  paths: readonly string[];
  clues: readonly Clue[];
}

export interface ReasonOptions {
  /** How many characters the passages may have together. */
  room?: number | undefined;
  /** For words that leave this machine. Without it, nothing is held back. */
  level?: ShareLevel | undefined;
}

/** The passages that best say why the subject exists, best first. Every surface shows these. */
export async function reasonsFor(ctx: Context, subject: Subject, options: ReasonOptions = {}): Promise<Reason[]> {
  return chooseAmong(await candidatesFor(ctx, subject, options.level), options.room ?? SCREEN);
}

/** Every passage that was said around the subject, best first. */
export async function candidatesFor(
  ctx: Context,
  subject: Subject,
  level: ShareLevel = 'prompts',
): Promise<Candidate[]> {
  const weighted = level === 'lineage' ? [] : subject.steps.slice(0, MAX_STEPS);
  const steps = await getMap(
    ctx.store,
    'trace',
    weighted.map(({ id }) => id),
  );
  const goals = await goalsOfTurns(
    ctx,
    [...steps.values()].flatMap(({ turn_id }) => turn_id ?? []),
  );
  const commits = subject.commits.slice(0, MAX_COMMITS);
  const aims = commits.map(({ commit }): Clue => [commit.subject, CLUE.subject / commits.length]);
  const clues = [...subject.clues, ...aims];
  const accounts = new Map<string, Account>();
  const withheld: string[] = [];
  const offer = (account: Account): void => {
    const key = `${account.traceId} ${account.text}`;
    if (account.standing > (accounts.get(key)?.standing ?? 0)) accounts.set(key, account);
  };
  let madeAs: string | undefined;

  await Promise.all(
    weighted.map(async ({ id, weight }) => {
      const step = steps.get(id);
      if (!step) return;
      const goal = goals.get(step.turn_id ?? '');
      const turnIds = goal?.turn_ids ?? [];
      const around = await surroundingsOf(ctx, step, turnIds, goal?.proposal ? [goal.proposal.trace_id] : []);
      // What the agent last said before an edit names the edit, even where it gives no reason. A reply from before the
      // prompt may be about anything.
      const answersTheSame = (each: Step): boolean =>
        each.agent_id === step.agent_id && (each.prompt_trace_id ?? each.id) === (step.prompt_trace_id ?? step.id);
      const announcement = [step, ...around.before.filter(answersTheSame).slice(0, 2)].map(spokenWords).find(Boolean);
      if (announcement && step.files_actual.length > 0)
        clues.push([announcement, (CLUE.announcement * weight) / weighted.length]);
      // A squash merge's subject speaks of a whole branch, and the agent's own next commit of this change.
      const subjects = [step, ...around.after].flatMap((each) => each.commits.map((made) => made.subject));
      if (subjects[0] && subjects[0] !== commits[0]?.commit.subject)
        for (const each of [clues, aims]) each.push([subjects[0], CLUE.ownSubject * weight]);
      if (weighted.length === 1 && step.files_actual.length > 0) madeAs = subjects[0] ?? undefined;
      withheld.push(...privateWordsIn(around));
      if (subject.brief) offer(agentsWords(step, subject.brief, 'delegated', { standing: 1, direct: true }));
      for (const account of accountsAround(around, turnIds, subject.paths)) {
        // Unless the step made the change, what it said is about the change only if its words show that.
        const own = step.files_actual.length > 0 ? account : { ...account, direct: false, isLatest: false };
        offer({ ...own, standing: account.standing * weight });
      }
    }),
  );

  for (const commit of commits) commitsWords(commit, madeAs).forEach(offer);
  const candidates = candidatesAmong([...accounts.values()], { clues, aims, paths: subject.paths });
  if (level === 'prompts') return candidates;
  const retells = promptGuard([...new Set(withheld)]);
  return candidates.filter(
    ({ account, passage }) => !account.private && (account.role === 'committer' || !retells(passage.text)),
  );
}
