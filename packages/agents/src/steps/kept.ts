import type { Kept } from '@throughline/core/records';
import { keeper, keptPlan } from '../output/keeper.ts';
import type { Step } from './model.ts';
import { joinPath, type Locate } from './roots.ts';

/** Returns a function that gathers what a step keeps of its calls. Give it a session's steps in order. */
export function stepKeeper(redact: (text: string) => string): (step: Step, locate: Locate) => Kept {
  const keep = keeper(redact);
  return (step, locate) => {
    const isInside = (folder: string | null): boolean =>
      folder === null || locate('file', joinPath(step.cwd, folder)) !== null;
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
