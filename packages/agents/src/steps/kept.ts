import type { Kept } from '@throughline/core/records';
import { type IsInside, keeper, keptPlan } from '../output/keeper.ts';
import type { Call, Step } from './model.ts';
import { joinPath, type Locate } from './roots.ts';

export function insideFrom(cwd: string | null, locate: Locate): IsInside {
  return (folder) => folder === null || locate('file', joinPath(cwd, folder)) !== null;
}

/** Drops a call's output and words for what is kept of them, so that the call can be saved. */
export function reduceToKept(call: Call, isInside: IsInside, redact: (text: string) => string): void {
  const kept = call.kept ?? keeper(redact)(call, isInside);
  Object.assign(call, { kept, output: null, proposal: null, brief: null, answers: [] });
}

/** Returns a function that gathers what a step keeps of its calls. Give it a session's steps in order. */
export function stepKeeper(redact: (text: string) => string): (step: Step, locate: Locate) => Kept {
  const keep = keeper(redact);
  return (step, locate) => {
    const isInside = insideFrom(step.cwd, locate);
    const parts = step.calls.map((call) => call.kept ?? keep(call, isInside));
    return {
      answers: parts.flatMap(({ answers }) => answers ?? []),
      briefs: parts.flatMap(({ briefs }) => briefs ?? []),
      checks: parts.flatMap(({ checks }) => checks ?? []),
      commits: parts.flatMap(({ commits }) => commits ?? []),
      plan: parts.findLast(({ plan }) => plan)?.plan ?? (step.proposal ? keptPlan(step.proposal, redact) : null),
      review_comments: parts.flatMap(({ review_comments }) => review_comments ?? []),
    };
  };
}
