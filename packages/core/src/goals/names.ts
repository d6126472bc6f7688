import { promptGuard } from '../reasons/privacy.ts';
import type { Title, TraceRecord, TurnDigest } from '../records/index.ts';
import { gist } from '../text/index.ts';
import { commitsOf, pullRequestsOf } from './deliveries.ts';
import { headingOf, leadOf, MAX_TITLE_LENGTH, planInPrompt, reportOf } from './proposals.ts';
import { SHARED_BRANCHES, type TurnRecords } from './turn-records.ts';
import { branchTitle, requestTitle } from './wording.ts';

export type Name = TurnDigest['names'][number];

/** Every title that a turn offers, each at the sharing level of the words that it comes from. */
export function namesIn(
  { opener, landmarks, last, edits }: TurnRecords,
  seen: TraceRecord[],
  said: string | null,
): Name[] {
  const names = new Map<string, Name>();
  const add = (
    { task_id }: TraceRecord,
    source: Title['source'],
    level: Title['level'],
    words: string | null,
  ): void => {
    const text = gist(words ?? '', MAX_TITLE_LENGTH);
    if (text) names.set(JSON.stringify([task_id, source, level, text]), { text, source, level, task_id });
  };
  if (opener?.prompt) {
    add(opener, 'plan', 'prompts', headingOf(planInPrompt(opener.prompt)));
    add(opener, 'request', 'prompts', requestTitle(opener.prompt));
  }
  for (const step of landmarks) {
    add(step, 'plan', 'reasoning', headingOf(step.plan));
    for (const title of pullRequestsOf(step)) add(step, 'pull_request', 'reasoning', title);
    // A subject that only a command gives is shared with that command.
    for (const { subject } of commitsOf(step))
      add(step, 'commit', step.commits.length > 0 ? 'lineage' : 'reasoning', subject);
  }
  for (const step of seen) {
    const isOwn = step.git_branch && step.task_id !== step.session_id && !SHARED_BRANCHES.test(step.git_branch);
    if (isOwn) add(step, 'branch', 'lineage', branchTitle(step.git_branch ?? ''));
  }
  const lead = said && ((edits.length > 0 && reportOf(said)) || leadOf(said));
  // A reply that repeats its prompt is as private as the prompt.
  if (last && lead) add(last, 'reply', promptGuard([opener?.prompt ?? ''])(lead) ? 'prompts' : 'reasoning', lead);
  return [...names.values()];
}
