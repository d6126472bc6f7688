import { attestedShares } from '@throughline/core/attestations';
import { type Blame, blame, blameAnswer } from '@throughline/core/lines';
import { turnOf } from '@throughline/core/reasons';
import { counted, gist } from '@throughline/core/text';
import { byGoal, type Contribution, contributionsTo } from '@throughline/core/why';
import { oneLine, paint, plain, print, printJson } from '../shell/output.ts';
import { typedPath, withFreshProject } from '../shell/project.ts';
import { minuteOf } from '../shell/prose.ts';
import { table, widthOf } from '../shell/table.ts';
import { attestedShareLines } from './attested-text.ts';

export function blameCommand(path: string, options: { json?: boolean }): Promise<void> {
  return withFreshProject(async (project) => {
    const blamed = await blame(project.context, typedPath(project, path));
    if (options.json) return printJson(blameAnswer(blamed));
    print(blameText(blamed, await contributionsTo(project.context, blamed)));
  });
}

/** The margin names the agent and numbers its goal. The goals follow the file. */
function blameText({ path, lines, ranges }: Blame, contributions: readonly Contribution[]): string {
  const goals = byGoal(contributions);
  const numberOf = ({ goal, revision }: Contribution): number =>
    1 + goals.findIndex((each) => (goal ? each.goal?.id === goal.id : each.revision === revision));
  const numbers = new Map(contributions.map((each) => [turnOf(each.revision), numberOf(each)]));
  const names = ranges.map(({ revision, match, attestation }) => {
    if (attestation) return `attested ${gist(oneLine(attestation.agent ?? 'agent'), 14)}`;
    if (!revision) return 'unknown';
    const number = numbers.get(turnOf(revision));
    if (match === 'repeated') return number ? `copy of [${number}]` : 'copy';
    return `[${number}] ${gist(oneLine(revision.source_agent_id?.split(':', 1)[0] ?? ''), 18)}`;
  });
  const width = names.reduce((most, name) => Math.max(most, widthOf(name)), 0);
  const digits = String(lines.length).length;
  const listing = ranges.flatMap(({ startLine, endLine, commit, match }, i) => {
    const name = (names[i] as string) + ' '.repeat(width - widthOf(names[i] as string));
    const margin = `${paint('yellow', commit?.sha.slice(0, 7) ?? '-------')} ${paint(match && match !== 'repeated' ? 'cyan' : 'dim', name)}`;
    return lines
      .slice(startLine - 1, endLine)
      .map((text, k) =>
        `${margin} ${paint('dim', `${String(startLine + k).padStart(digits)} │`)} ${plain(text)}`.trimEnd(),
      );
  });
  const legend = goals.map(({ revision, lines: count, goal }, i) => [
    paint('cyan', `[${i + 1}]`),
    counted(count, 'line'),
    minuteOf(revision.created_at),
    gist(oneLine(goal?.title ?? revision.task_id ?? ''), 70),
  ]);
  const credited = contributions.reduce((sum, each) => sum + each.lines, 0);
  const summary = `${credited} of ${counted(lines.length, 'line')} in ${oneLine(path)} traced to a recorded edit.`;
  const attested = attestedShareLines(attestedShares(ranges), true).join('\n');
  return [listing.join('\n'), table(legend), attested, summary].filter(Boolean).join('\n\n');
}
