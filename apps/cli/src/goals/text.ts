import type { GoalAnswer, GoalSummary } from '@throughline/core/goals';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, minuteOf, textWidth, wrapped } from '../shell/prose.ts';
import { table } from '../shell/table.ts';

/** A derived id can be told by its first digits. One that a caller chose is shown whole. */
const shortId = (id: string): string => (/^[0-9a-f]{8}-/.test(id) ? id.slice(0, 8) : oneLine(id));

function outcome(files: number, commits: number): string {
  return [files > 0 && counted(files, 'file'), commits > 0 && counted(commits, 'commit')].filter(Boolean).join(', ');
}

export function goalTable(goals: readonly GoalSummary[]): string {
  return table(
    goals.map((goal) => [
      paint('yellow', shortId(goal.id)),
      paint('dim', goal.updatedAt.slice(0, 10)),
      gist(oneLine(goal.title), Math.max(40, textWidth() - 30)),
      paint('dim', outcome(goal.paths.length, goal.commits.length) || 'no changes'),
    ]),
  );
}

export function goalText(goal: GoalAnswer, full: boolean): string {
  const most = (count: number): number => (full ? Number.POSITIVE_INFINITY : count);
  const some = (lines: string[], count: number): string[] =>
    lines.length <= most(count) + 1
      ? lines
      : [...lines.slice(0, count), paint('dim', `… ${lines.length - count} more; --full shows all`)];
  const [request, ...later] = goal.turns;
  const size = [
    counted(goal.turnCount, 'turn'),
    counted(goal.stepCount, 'step'),
    counted(goal.sessionIds.length, 'session'),
  ];
  const turns = later.map(({ startedAt, prompt, paths, commitCount }) => [
    paint('dim', startedAt.slice(5, 16).replace('T', ' ')),
    prompt === null ? paint('dim', 'not held') : gist(oneLine(prompt), Math.max(30, textWidth() - 34)),
    paint('dim', outcome(paths.length, commitCount)),
  ]);
  const commits = goal.commits.map(({ sha, subject }) => [
    paint('yellow', sha?.slice(0, 7) ?? '·'),
    subject === null ? paint('dim', 'subject not recorded') : gist(oneLine(subject), textWidth() - 9),
  ]);
  const rows = (cells: string[][]): string[] => (cells.length > 0 ? table(cells).split('\n') : []);
  const blocks = [
    [
      paint('bold', oneLine(goal.title)),
      paint('dim', `${shortId(goal.id)} · ${minuteOf(goal.startedAt)} · ${size.join(', ')}`),
    ],
    labelled('Asked', request?.prompt ? wrapped(request.prompt, most(4)) : [paint('dim', 'The prompt is not held.')]),
    labelled(goal.plan?.kind === 'plan' ? 'Planned' : 'Proposed', wrapped(goal.plan?.text ?? '', most(8))),
    labelled('Then', some(rows(turns), 12)),
    labelled('Commits', some(rows(commits), 8)),
    labelled('Files', some(goal.paths.map(oneLine), 8)),
    [
      ...labelled('Tasks', some(goal.taskIds.map(oneLine), 4)),
      ...labelled('Sessions', some(goal.sessionIds.map(oneLine), 4)),
    ],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
