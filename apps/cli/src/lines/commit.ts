import { counted, gist } from '@throughline/core/text';
import { type CommitGoal, commitAnswer, type Removal, shortStepId, whyCommit } from '@throughline/core/why';
import { oneLine, paint, print, printJson } from '../shell/output.ts';
import { withFreshProject } from '../shell/project.ts';
import { labelled, minuteOf, shortened } from '../shell/prose.ts';
import { table } from '../shell/table.ts';
import { attestedAgent, attestedShareLines } from './attested-text.ts';
import type { WhyOptions } from './commands.ts';
import { originLines } from './origin-text.ts';
import { commitLine, goalLines, paragraphs, reasonLines } from './reason-text.ts';
import { FULL_ROOM } from './why.ts';

const REMOVALS_SHOWN = 4;
const DOUBTS: Partial<Record<CommitGoal['grade'], string>> = {
  attested: 'this session is attested',
  delegated: 'this step sent a subagent to its files',
  committed_in: 'this session made it or was open then',
};

export function whyCommitCommand(ref: string, { json, full = false }: WhyOptions): Promise<void> {
  return withFreshProject(async ({ context }) => {
    const answer = await whyCommit(context, ref, full ? FULL_ROOM : undefined);
    if (json) return printJson(commitAnswer(answer));
    const files = answer.files.map(({ file, revisions, addedLines, creditedLines }) => [
      oneLine(file.path),
      file.change,
      revisions.length === 0
        ? paint('yellow', answer.attestedLines.get(file.path) ? 'attested' : 'unknown')
        : addedLines > 0
          ? `${creditedLines} of ${counted(addedLines, 'added line')} traced`
          : 'traced',
    ]);
    print(
      paragraphs([
        [commitLine(answer.commit)],
        originLines(answer.origins, full),
        attestedShareLines(answer.attestations, full),
        ...(answer.goals.length > 0
          ? answer.goals.map((part) => partLines(part, answer.goals.length > 1, full))
          : [reasonLines(answer.reasons)]),
        labelled('Files', files.length > 0 ? table(files).split('\n') : ['none changed']),
        labelled('Removed', removalLines(answer.removed, full)),
      ]),
    );
  });
}

function partLines({ goal, grade, reasons, lines, traces }: CommitGoal, isShared: boolean, full: boolean): string[] {
  const rows = traces.map(({ id, agent_id, decision }) => [
    oneLine(shortStepId(id)),
    paint('cyan', gist(oneLine(agent_id), 24)),
    gist(oneLine(decision), 60),
  ]);
  const doubt = DOUBTS[grade];
  return [
    ...labelled('Written by', !doubt ? [] : [`${paint('yellow', 'unknown')}: no recorded edit is in it, but ${doubt}`]),
    ...goalLines(
      goal,
      traces.map(({ task_id }) => task_id),
    ),
    ...reasonLines(reasons),
    ...labelled('Wrote', isShared && lines > 0 ? [counted(lines, 'added line')] : []),
    ...labelled('Task', [...new Set(traces.map(({ task_id }) => oneLine(task_id)))]),
    ...labelled('Steps', rows.length > 0 ? shortened(table(rows).split('\n'), full) : []),
  ];
}

/** The removed lines of each step or commit together, those of the most lines first. */
function removalLines(removed: readonly Removal[], full: boolean): string[] {
  const groups = new Map<string, Removal[]>();
  for (const removal of removed) {
    const key = `${removal.commit?.sha} ${removal.revision?.cot_trace_id} ${removal.attestation?.agent}`;
    groups.set(key, [...(groups.get(key) ?? []), removal]);
  }
  const sizeOf = (group: Removal[]): number => group.reduce((sum, each) => sum + each.endLine - each.startLine + 1, 0);
  const all = [...groups.values()].sort((a, b) => sizeOf(b) - sizeOf(a));
  const lines = all.slice(0, full ? undefined : REMOVALS_SHOWN).flatMap((group) => {
    const [{ path, startLine, text, commit, revision, attestation, goal }] = group as [Removal];
    const more = sizeOf(group) > 1 ? ` and ${counted(sizeOf(group) - 1, 'more line')}` : '';
    const step = revision?.cot_trace_id ? `, step ${oneLine(shortStepId(revision.cot_trace_id))}` : '';
    const by =
      revision &&
      `${paint('cyan', oneLine(revision.source_agent_id ?? 'an agent'))}, ${minuteOf(revision.created_at)}${step}`;
    return [
      `${oneLine(path)}:${startLine}${more}  ${paint('dim', gist(oneLine(text), 70))}`,
      `  by   ${by ?? (attestation ? `${attestedAgent(attestation)}, as attested` : paint('yellow', 'unknown'))}`,
      ...(goal ? [`  for  ${gist(oneLine(goal.title), 80)}`] : []),
      ...(commit ? [`  in   ${commitLine(commit)}`] : []),
    ];
  });
  const hidden = full ? 0 : all.length - REMOVALS_SHOWN;
  return hidden > 0 ? [...lines, paint('dim', `… and lines of ${hidden} more; --full lists them`)] : lines;
}
