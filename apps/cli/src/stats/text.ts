import type { GoalState, LineCounts, LineShare, LineStats, Stats, Tokens } from '@throughline/core/stats';
import { counted, gist } from '@throughline/core/text';
import { oneLine, paint } from '../shell/output.ts';
import { table } from '../shell/table.ts';

const NO_HISTORY = [
  'No agent work is recorded yet.',
  '  throughline import  reads the sessions that your coding agents have already had here',
  '  throughline init    records new sessions as they happen',
].join('\n');

const STATES: Record<GoalState, string> = {
  active: paint('cyan', 'active'),
  committed: paint('green', 'committed'),
  edited: 'edited',
  discussed: paint('dim', 'discussed'),
};

const FOLDER_COLUMNS = [
  ['written', 'by agents'],
  ['attested', 'attested'],
  ['unknown', 'unknown'],
  ['pending', 'not read'],
] as const;

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const short = (text: string, length = 60): string => gist(oneLine(text), length);
const dim = (cells: string[]): string[] => cells.map((cell) => paint('dim', cell));

function section(heading: string, rows: readonly string[][]): string[] {
  return rows.length === 0 ? [] : [`${paint('bold', heading)}\n${table(rows, '  ')}`];
}

/** Only all of the lines read as 100%, and only none as 0%. */
function percent(part: number, whole: number): string {
  const rounded = Math.round((100 * part) / (whole || 1));
  return (rounded === 0 && part > 0 ? '<1%' : `${part < whole ? Math.min(rounded, 99) : rounded}%`).padStart(4);
}

function tokenCells({ input, output, cached }: Tokens): string[] {
  return [input, output, cached].map((count) => (count === null ? '-' : compact.format(count)).padStart(6));
}

function headline({ activity, since }: Stats): string {
  const { goalCount, sessionCount, stepCount, fileCount, firstStepAt, lastStepAt, agents, tokens } = activity;
  if (stepCount + fileCount === 0) return since ? `No work is recorded since ${since.slice(0, 10)}.` : NO_HISTORY;
  const days = [...new Set([firstStepAt, lastStepAt].flatMap((time) => time?.slice(0, 10) ?? []))].join(' to ');
  const work = [counted(goalCount, 'goal'), counted(sessionCount, 'session'), counted(stepCount, 'step')];
  const spent = Object.entries(tokens).map(([name, n]) => `${n === null ? 'unknown' : compact.format(n)} ${name}`);
  const unmeasured = tokens.input !== null && activity.stepsWithoutInput;
  return table([
    ['Work', `${work.join(', ')}, ${counted(fileCount, 'file')} changed${days && ` (${days})`}`],
    ...(stepCount > 0
      ? [
          [
            'Steps',
            agents
              .slice(0, 6)
              .map((each) => `${short(each.agent, 30)} ${each.stepCount.toLocaleString('en')}`)
              .join(', '),
          ],
        ]
      : []),
    ['Tokens', spent.join(', ') + (unmeasured ? ` (no input is recorded for ${counted(unmeasured, 'step')})` : '')],
  ]);
}

function lineSections(lines: LineStats, limit: number): string[] {
  const row = (name: string, count: number): string[] => [
    count.toLocaleString('en').padStart(lines.total.toLocaleString('en').length),
    percent(count, lines.total),
    name,
  ];
  const others = Object.entries({
    'copied, by whom is unknown': lines.copied,
    unknown: lines.unknown,
    'not read yet': lines.pending,
  })
    .filter(([, count]) => count > 0)
    .map(([name, count]) => dim(row(name, count)));
  const shares = (all: readonly LineShare[], attested: readonly LineShare[], nameless: string): string[][] => [
    ...all.map(({ name, lines: count }) => row(short(name ?? nameless), count)),
    ...attested.map(({ name, lines: count }) => row(`${short(name ?? nameless)}, by another tool's word`, count)),
    ...others,
  ];
  const folder = (name: string, group: readonly LineCounts[]): string[] => {
    const sum = (kind: (typeof FOLDER_COLUMNS)[number][0] | 'total'): number =>
      group.reduce((all, each) => all + each[kind], 0);
    const columns = FOLDER_COLUMNS.filter(([kind]) => lines[kind] > 0);
    return [
      row(name, sum('total'))[0] as string,
      ...columns.map(([kind, words]) => `${percent(sum(kind), sum('total'))} ${words}`),
      name,
    ];
  };
  const rest = lines.byFolder.slice(limit);
  return [
    ...section(
      `Today's ${counted(lines.total, 'line')} in ${counted(lines.fileCount, 'file')}, by agent`,
      shares(lines.byAgent, lines.attestedByAgent, 'agent not recorded'),
    ),
    ...section(
      'By model',
      lines.written + lines.attested > 0 ? shares(lines.byModel, lines.attestedByModel, 'model not recorded') : [],
    ),
    ...section('By folder', [
      ...lines.byFolder.slice(0, limit).map((each) => folder(short(each.path), [each])),
      ...(rest.length > 0 ? [dim(folder(counted(rest.length, 'more folder'), rest))] : []),
    ]),
  ];
}

function tokenSection(noun: string, spending: Stats['tokensByGoal' | 'tokensByRequirement']): string[] {
  const { rows, rest, restCount, unassigned } = spending;
  if (rows.length === 0) return [];
  return section(`Tokens by ${noun}`, [
    dim([' input', 'output', 'cached']),
    ...rows.map((row) => [
      ...tokenCells(row.tokens),
      short('goal' in row ? row.goal.title : `${row.requirement.key} ${row.requirement.title ?? ''}`),
    ]),
    ...(restCount > 0 ? [dim([...tokenCells(rest), counted(restCount, `more ${noun}`)])] : []),
    ...(Object.values(unassigned).some(Boolean) ? [dim([...tokenCells(unassigned), `no ${noun}`])] : []),
  ]);
}

export function statsText(stats: Stats, limit: number): string {
  const { holdings, attention, recentGoals, lines } = stats;
  const concerns = attention.concerns.flatMap(({ text, examples }) => [
    [paint('yellow', text)],
    ...examples.map(({ title, detail }) => [
      `  ${short(title)}${detail ? paint('dim', `  ${short(detail, 50)}`) : ''}`,
    ]),
  ]);
  if (!holdings.hasSteps && !holdings.hasChanges && !holdings.hasAttestations)
    return [NO_HISTORY, ...section('Needs attention', concerns)].join('\n\n');
  return [
    headline(stats),
    ...section('Needs attention', concerns),
    ...section(
      'Recent goals',
      recentGoals.map(({ id, title, updatedAt, state, lastTestRun }) => [
        paint('dim', oneLine(id).slice(0, 8)),
        updatedAt.slice(0, 10),
        STATES[state],
        short(title) + (lastTestRun?.status === 'failed' ? paint('red', '  (last test run failed)') : ''),
      ]),
    ),
    ...(lines ? lineSections(lines, limit) : ["Today's lines need a checkout, and there is none here."]),
    ...tokenSection('goal', stats.tokensByGoal),
    ...tokenSection('requirement', stats.tokensByRequirement),
  ].join('\n\n');
}
