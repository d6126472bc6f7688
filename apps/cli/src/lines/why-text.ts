import type { TraceRecord } from '@throughline/core/records';
import { counted, gist } from '@throughline/core/text';
import { byGoal, type LineVersion, shortStepId, tasksOf, type Why } from '@throughline/core/why';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, minuteOf, shortened, wrapped } from '../shell/prose.ts';
import { table } from '../shell/table.ts';
import { attestationLines, attestedShareLines, linesIn } from './attested-text.ts';
import { lineageLines } from './lineage-text.ts';
import { originLines } from './origin-text.ts';
import { commitLine, goalLines, paragraphs, reasonLines } from './reason-text.ts';
import { spokenIn } from './step-text.ts';

export function whyText(why: Why, lineText: string | null, full: boolean): string {
  const reasons = reasonLines(why.reasons);
  const none = labelled('Reason', why.revision || why.commit ? [paint('dim', 'none recorded')] : []);
  const account = [
    ...goalLines(why.goal, tasksOf(why)),
    ...labelled('For', minorShare(why)),
    ...(reasons.length > 0 ? reasons : none),
  ];
  // The work of several goals has no one author or commit. The table of lines says who wrote what.
  const isShared = byGoal(why.contributions).length > 1;
  const made = isShared ? [] : [...author(why, full), ...labelled('Commit', commitLines(why))];
  const facts = [...made, ...originLines(why.origins, full)];
  return paragraphs([
    [heading(why, lineText)],
    // Weaker evidence is named first, so that the words below it aren't taken for those of the line's writer.
    ...(why.grade === 'written' || why.grade === 'moved' ? [account, facts] : [facts, account]),
    full && why.trace
      ? [...labelled('Its step', [stepLine(why.trace)]), ...spokenIn(why.trace, why.request, why.reasoningTrace)]
      : [],
    lineageLines(why, full),
    [...labelled('Lines', shares(why, full)), ...(why.revision ? attestedShareLines(why.attestations, full) : [])],
  ]);
}

export function historyText(versions: readonly LineVersion[], truncated: boolean): string {
  const blocks = versions.map(({ text, why }) => [
    heading({ ...why, at: null }, text),
    ...labelled('Commit', commitLines(why)),
    ...author(why).slice(0, why.grade === 'unknown' ? 0 : undefined),
    ...originLines(why.origins, false),
    ...goalLines(why.goal, tasksOf(why)),
    ...reasonLines(why.reasons),
  ]);
  const oldest = versions.at(-1)?.why;
  const more = `There are earlier versions: why ${oldest?.path}:${oldest?.line} --at ${oldest?.at?.sha.slice(0, 7)} --history`;
  return paragraphs([...blocks, [paint('dim', truncated ? oneLine(more) : 'No earlier version was found.')]]);
}

function heading({ path, line, endLine, at }: Why, lineText: string | null): string {
  const lines = line === null ? '' : endLine === null ? `:${line}` : `:${line}-${endLine}`;
  const place = paint('bold', oneLine(path) + lines) + (at ? ` at ${paint('yellow', at.sha.slice(0, 7))}` : '');
  return lineText === null ? place : `${place}  ${paint('dim', gist(oneLine(lineText), 120))}`;
}

function agentOf(id: string | null, trace: TraceRecord | null): string {
  return paint('cyan', oneLine(id ?? 'an unnamed agent')) + (trace?.model ? ` (${oneLine(trace.model)})` : '');
}

function stepLine({ id, decision }: TraceRecord): string {
  return `${oneLine(shortStepId(id))} ${gist(oneLine(decision), 70)}`;
}

function author(why: Why, full = false): string[] {
  const { revision, trace, match, path, contributions } = why;
  if (!revision) return withoutEdit(why, full);
  const copy = match === 'repeated';
  const remarks = [
    revision.artifact_path !== path && `in ${oneLine(revision.artifact_path)}${copy ? '' : ', from where it moved'}`,
    revision.ambiguous_with.length > 0 &&
      `or by ${oneLine(revision.ambiguous_with.join(', '))}, whose command ran at the same time`,
  ];
  const credit = minorShare(why).length > 0 ? 'Partly by' : contributions.length > 1 ? 'Most by' : 'Written by';
  const step = trace ? `, step ${oneLine(shortStepId(trace.id))}` : '';
  return [
    ...(copy ? withoutEdit(why, full) : []),
    ...labelled(copy ? 'First by' : credit, [
      `${agentOf(revision.source_agent_id, trace)}, ${minuteOf(revision.created_at)}${step}`,
      ...remarks.filter((remark) => remark !== false),
    ]),
    ...labelled('Task', revision.task_id && !copy ? [oneLine(revision.task_id)] : []),
  ];
}

function withoutEdit({ grade, witness, attestations, line, endLine }: Why, full: boolean): string[] {
  const what = line === null ? 'any line of this file' : endLine === null ? 'this line' : 'these lines';
  const unknown =
    grade === 'repeated'
      ? 'no recorded edit put it here, but it repeats an earlier one'
      : `no recorded edit accounts for ${what}`;
  const [largest] = attestations;
  const lines = largest
    ? [
        ...(line !== null && endLine === null
          ? attestationLines(largest.attestation)
          : attestedShareLines(attestations, full)),
        ...labelled('', [paint('dim', unknown)]),
      ]
    : labelled('Written by', [`${paint('yellow', 'unknown')}: ${unknown}`]);
  if (!witness) return lines;
  const by = `${agentOf(witness.agent_id, witness)}, ${minuteOf(witness.timestamp)}, step ${oneLine(shortStepId(witness.id))}`;
  if (largest)
    return [...lines, ...labelled('Session', [by, 'that session is recorded, and this is its nearest step'])];
  return grade === 'delegated'
    ? [...lines, ...labelled('Delegated', [by, 'sent a subagent to this file, whose own steps are not recorded'])]
    : [
        ...lines,
        ...labelled('Session', [by, 'this session made its commit or was open then, and may not have written it']),
      ];
}

const HISTORY_CUTS = {
  shallow: 'or an earlier one: this shallow clone ends here. `git fetch --unshallow` gets the rest.',
  missing_object: "or an earlier one: this clone lacks an object, so renames can't be followed. See `git fsck`.",
};

function commitLines({ commit, line, revision }: Why): string[] {
  if (!commit) return line === null ? [] : ['not committed yet'];
  if (commit.historyCut) return [commitLine(commit), ...wrapped(HISTORY_CUTS[commit.historyCut])];
  return [commitLine(commit), ...(revision ? [] : [`${oneLine(commit.author)}, ${minuteOf(commit.authoredAt)}`])];
}

function linesAsked({ lineCount, line, endLine }: Why): number {
  return line === null ? (lineCount ?? 0) : (endLine ?? line) - line + 1;
}

/** The largest goal of a range or a file may have written little of it, and its reasons then speak for no more. */
function minorShare(why: Why): string[] {
  const [largest] = byGoal(why.contributions);
  const total = linesAsked(why);
  return largest && largest.lines < total / 2 ? [`only ${largest.lines} of these ${counted(total, 'line')}`] : [];
}

function shares(why: Why, full: boolean): string[] {
  const { contributions, lineCount } = why;
  if (lineCount === null || contributions.length === 0) return [];
  const total = linesAsked(why);
  const rows = byGoal(contributions).map(({ lines, revision, goal }) => [
    String(lines).padStart(String(total).length),
    paint('cyan', gist(oneLine(revision.source_agent_id?.split(':', 1)[0] ?? ''), 24)),
    revision.created_at.slice(0, 10),
    gist(oneLine(goal?.title ?? revision.task_id ?? ''), 58),
  ]);
  const unknown = total - contributions.reduce((sum, { lines }) => sum + lines, 0) - linesIn(why.attestations);
  const rest = unknown > 0 ? [paint('dim', `${unknown} of ${counted(total, 'line')} unknown`)] : [];
  return [...shortened(table(rows).split('\n'), full), ...rest];
}
