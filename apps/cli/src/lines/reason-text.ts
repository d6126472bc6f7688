import { partTitle } from '@throughline/core/goals';
import type { Commit } from '@throughline/core/ports';
import type { Reason, ReasonKind } from '@throughline/core/reasons';
import type { GoalRow } from '@throughline/core/records';
import { gist } from '@throughline/core/text';
import { shortStepId } from '@throughline/core/why';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, textWidth, wrapped } from '../shell/prose.ts';
import { widthOf } from '../shell/table.ts';

const LABELS: Record<ReasonKind, string> = {
  asked: 'Asked',
  proposed: 'Proposed',
  rejected: 'Not chosen',
  prompted_by: 'Led to it',
  thought: 'Thought',
  said: 'Said',
  reported: 'Reported',
  delegated: 'Delegated',
  committed: 'Committed',
};

/** A goal's title. Where the work in these tasks is a part with a title of its own, that leads. */
export function goalLines(goal: GoalRow | null, taskIds: readonly (string | null | undefined)[]): string[] {
  if (!goal) return [];
  const part = partTitle(goal, taskIds);
  const whole = part ? [paint('dim', `part of: ${gist(oneLine(goal.title), textWidth() - 9)}`)] : [];
  return labelled('Goal', [...wrapped(oneLine(part ?? goal.title)).map((line) => paint('bold', line)), ...whole]);
}

export function commitLine({ sha, subject }: Commit): string {
  return `${paint('yellow', sha.slice(0, 7))} ${gist(oneLine(subject), textWidth() - 8)}`;
}

/** Each passage beside its kind, followed by who said it and the step or commit that holds it. */
export function reasonLines(reasons: readonly Reason[]): string[] {
  return reasons.flatMap((reason) => {
    const lines = wrapped(
      `${reason.cutBefore ? '…' : ''}${oneLine(unmarked(reason.text))}${reason.cutAfter ? '…' : ''}`,
    );
    const source = sourceOf(reason);
    const last = lines.at(-1) ?? '';
    const fits = widthOf(last) + 1 + widthOf(source) <= textWidth();
    return labelled(
      LABELS[reason.kind],
      fits ? lines.with(-1, `${last} ${paint('dim', source)}`) : [...lines, paint('dim', source)],
    );
  });
}

/** Markdown's bold marks and links' addresses only get in the way in a terminal. */
function unmarked(text: string): string {
  return text.replace(/(`[^`]*`)|\*\*|\[([^[\]]{1,200})\]\([^()\s]{1,500}\)/g, '$1$2');
}

function sourceOf({ role, speaker, traceId, commit }: Reason): string {
  const [client, subagent] = role === 'agent' ? (speaker ?? '').split(':') : [];
  const who = subagent ? `a subagent of ${client}` : (speaker ?? (role === 'agent' ? 'the agent' : 'the person'));
  return `(${gist(oneLine(who), 40)}, ${traceId ? `step ${oneLine(shortStepId(traceId))}` : `commit ${commit?.slice(0, 7)}`})`;
}

/** Blocks of lines with an empty line between them. */
export function paragraphs(blocks: readonly string[][]): string {
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}
