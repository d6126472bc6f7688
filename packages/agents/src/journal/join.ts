import { callKey } from '../steps/ids.ts';
import type { Call, Step } from '../steps/model.ts';
import { likenessOf, withObserved } from './calls.ts';
import { gapOf, type HeardStep, type JournalState, settingsAt } from './state.ts';

/** `observed` where the step gained changes that only the worktree showed. */
export type Joined = 'nothing' | 'heard' | 'observed';

/**
 * Adds to a transcript's step what hooks know of its calls. Once the step is `finished`, the journal forgets those
 * calls: the caller stores the step before it saves the journal.
 */
export function joinStep(journal: JournalState, step: Step, finished: boolean): Joined {
  let joined: Joined = 'nothing';
  step.gitBranch ??= settingsAt(journal, step).branch;
  for (const call of step.calls) {
    for (const entry of entriesOf(journal, step, call)) {
      const [heard] = entry.step.calls;
      if (!heard) continue;
      if (joined === 'nothing') step.gitSha = entry.step.gitSha ?? step.gitSha;
      if (joined !== 'observed') joined = entry.observed ? 'observed' : 'heard';
      // The transcript lags, and may not hold the call's result yet.
      const { outcome, edits, statements } = heard;
      if (entry.observed) call.edits = withObserved(call.edits, { extent: entry.observed, edits });
      else if (call.outcome === 'unknown' && call.edits.length === 0) call.edits = edits;
      // Some transcripts don't say whether a file that was written whole was new.
      else if (call.edits.length === 1 && call.edits[0]?.wholeFile && edits[0]?.change === 'created')
        call.edits = [{ ...call.edits[0], change: 'created' }];
      if (call.outcome === 'unknown' && statements.length > 0) call.statements = statements;
      if (call.outcome === 'unknown' && !call.output && heard.kept) call.kept = heard.kept;
      if (call.outcome === 'unknown') call.outcome = outcome;
      entry.joinedTo = callKey(call);
      if (finished) forget(journal, entry);
    }
  }
  return joined;
}

function entriesOf(journal: JournalState, step: Step, call: Call): HeardStep[] {
  const key = callKey(call);
  const known = journal.heard.filter((entry) =>
    entry.likeness === null ? isSameUse(entry.step, step, call) : entry.joinedTo === key,
  );
  const open = journal.heard.filter(({ likeness, joinedTo }) => likeness !== null && joinedTo === null);
  if (known.length > 0 || open.length === 0) return known;
  if (call.outcome === 'rejected' || gapOf(journal, step) || journal.claimed.includes(key)) return [];
  const likeness = likenessOf(call);
  const alike = open.find((entry) => entry.likeness === likeness);
  if (alike) journal.claimed.push(key);
  return alike ? [alike] : [];
}

/** Where an id is used again, a hook's call is the last that had begun when the hook ran. */
function isSameUse({ calls: [heard], thread }: Step, step: Step, { id, use }: Call): boolean {
  if (heard?.id !== id || (thread.subagent && thread.subagent.id !== step.thread.subagent?.id)) return false;
  const at = heard.endedAt ?? '';
  return !use || ((use.number === 0 || step.timestamp <= at) && (use.until === null || at < use.until));
}

/** Its prompt passes on, in case the transcript never holds the turn's next call. */
function forget(journal: JournalState, entry: HeardStep): void {
  const index = journal.heard.indexOf(entry);
  journal.heard.splice(index, 1);
  const next = journal.heard.slice(index).find(({ step }) => !step.thread.subagent);
  if (next) next.step.prompt ??= entry.step.prompt;
  else journal.prompt ??= entry.step.prompt;
}
