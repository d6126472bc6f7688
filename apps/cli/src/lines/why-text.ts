import type { Lineage } from '@throughline/core/lineage';
import type { Why } from '@throughline/core/lines';
import type { Commit } from '@throughline/core/ports';
import { artifactName } from '@throughline/core/queries';
import type { ArtifactRow, ReasoningSource } from '@throughline/core/records';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, minuteOf, textWidth, wrapped } from '../shell/prose.ts';
import { table } from '../shell/table.ts';

const PROMPT_LINES = 4;
const REASONING_LINES = 8;
const MOST_LISTED = 6;

const REASONING_LABELS: Record<ReasoningSource, string> = {
  declared: 'Reasoning',
  thinking: 'Thinking',
  narration: 'Said',
  none: 'Reasoning',
};

export function whyText(why: Why, lineText: string | null, full: boolean): string {
  const place = paint('bold', oneLine(why.path) + (why.line === null ? '' : `:${why.line}`));
  const blocks = [
    [lineText === null ? place : `${place}  ${paint('dim', oneLine(lineText).slice(0, 200))}`],
    [...author(why), ...labelled('Commit', commitLines(why))],
    words(why, full),
    [
      ...labelled(
        (why.revision && why.match !== 'repeated') || why.line === null ? 'Lineage' : 'Its file',
        chain(why.lineage),
      ),
      ...otherRequirements(why.lineage, full),
    ],
    labelled('Lines', shares(why, full)),
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n');
}

function author({ revision, trace, match, path, line, contributions }: Why): string[] {
  if (!revision) {
    const what = line === null ? 'any line of this file' : 'this line';
    return labelled('Written by', [`${paint('yellow', 'unknown')}: no recorded edit accounts for ${what}`]);
  }
  const model = trace?.model ? ` (${oneLine(trace.model)})` : '';
  const agent = paint('cyan', oneLine(revision.source_agent_id ?? 'an unnamed agent'));
  const work = [
    revision.task_id && oneLine(revision.task_id),
    trace && `step ${trace.step_number}: ${gist(oneLine(trace.decision), 70)}`,
  ];
  const copy = match === 'repeated';
  const remarks = [
    revision.artifact_path !== path &&
      `in ${oneLine(revision.artifact_path)}${match === 'repeated' ? '' : ', from where it moved'}`,
    revision.ambiguous_with.length > 0 &&
      `or by ${oneLine(revision.ambiguous_with.join(', '))}, whose command ran at the same time`,
  ];
  return [
    ...labelled(
      'Written by',
      copy ? [`${paint('yellow', 'unknown')}: no recorded edit put it here, but it repeats an earlier one`] : [],
    ),
    ...labelled(copy ? 'First by' : contributions.length > 1 ? 'Most by' : 'Written by', [
      `${agent}${model}, ${minuteOf(revision.created_at)}`,
      ...remarks.filter((remark) => remark !== false),
    ]),
    ...labelled(
      'Task',
      work.flatMap((text) => text || []),
    ),
  ];
}

export function commitLine({ sha, subject }: Commit): string {
  return `${paint('yellow', sha.slice(0, 7))} ${gist(oneLine(subject), textWidth() - 8)}`;
}

function commitLines({ commit, line }: Why): string[] {
  return commit ? [commitLine(commit)] : line === null ? [] : ['not committed yet'];
}

function words({ trace, reasoningTrace, request }: Why, full: boolean): string[] {
  if (!trace) return [];
  const lines = (text: string | null, most: number): string[] => wrapped(text ?? '', full ? undefined : most);
  const reasoning = lines(reasoningTrace?.reasoning_text ?? null, REASONING_LINES);
  if (!reasoningTrace) reasoning.push(paint('dim', 'none stated'));
  else if (reasoningTrace.id !== trace.id) {
    reasoning.unshift(paint('dim', `nothing in this step; earlier, in step ${reasoningTrace.step_number}:`));
  }
  return [
    ...labelled('Asked', lines(request ?? trace.prompt, PROMPT_LINES)),
    ...labelled('Then', lines(request === null ? null : trace.prompt, PROMPT_LINES)),
    ...labelled(REASONING_LABELS[reasoningTrace?.reasoning_source ?? 'none'], reasoning),
    ...labelled('Said', lines(trace.narration, PROMPT_LINES)),
  ];
}

function artifactLine(artifact: ArtifactRow): string {
  const name = oneLine(artifactName(artifact));
  const title = artifact.key !== null && artifact.title ? `  ${gist(oneLine(artifact.title), 60)}` : '';
  return `${paint('green', artifact.type.padEnd(12))}${name}${title}`;
}

function chain({ chain: artifacts, hops, truncated }: Lineage): string[] {
  if (hops.length === 0) return [paint('dim', 'no recorded requirement or request')];
  const lines = artifacts.flatMap((artifact, i) => {
    const claim = hops[i]?.claim;
    const evidence = claim ? [paint('dim', `  ↓ ${claim.basis.padEnd(7)} ${oneLine(claim.evidence)}`)] : [];
    return [artifactLine(artifact), ...evidence];
  });
  return truncated ? [paint('dim', '… it goes further up'), ...lines] : lines;
}

function otherRequirements({ requirements, chain: [root] }: Lineage, full: boolean): string[] {
  const others = requirements.filter(({ id }) => id !== root?.id);
  const lines = others.map((each) => `${oneLine(artifactName(each))}  ${gist(oneLine(each.title ?? ''), 60)}`);
  return labelled('Also for', shortened(lines, full));
}

function shares({ contributions, lineCount, line }: Why, full: boolean): string[] {
  if (line !== null || lineCount === null || contributions.length === 0) return [];
  const rows = contributions.map(({ lines, revision, prompt }) => [
    String(lines).padStart(String(lineCount).length),
    paint('cyan', gist(oneLine(revision.source_agent_id ?? ''), 24)),
    revision.created_at.slice(0, 10),
    gist(oneLine(prompt ?? revision.task_id ?? ''), 55),
  ]);
  const unknown = lineCount - contributions.reduce((sum, { lines }) => sum + lines, 0);
  const rest = unknown > 0 ? [paint('dim', `${unknown} of ${counted(lineCount, 'line')} unknown`)] : [];
  return [...shortened(table(rows).split('\n'), full), ...rest];
}

function shortened(lines: string[], full: boolean): string[] {
  if (full || lines.length <= MOST_LISTED + 1) return lines;
  return [...lines.slice(0, MOST_LISTED), paint('dim', `… and ${lines.length - MOST_LISTED} more; --full lists them`)];
}
