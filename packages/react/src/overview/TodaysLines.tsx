import type { ReactElement } from 'react';
import { formatNumber, formatShare, plural } from '../ui/format.ts';
import type { Lines } from './queries.ts';
import { Meter, type Part, SERIES_ORDER, type SeriesOf } from './series.tsx';

const MOST_NAMED = 6;

type Counts = Pick<Lines, 'total' | 'written' | 'attested' | 'copied' | 'unknown' | 'pending' | 'byAgent'>;

interface Row {
  name: string;
  lines: number;
  parts: Part[];
  /** What stands in the last column, where that isn't its share of all lines. */
  note?: string;
  hint?: string;
  faint?: boolean;
}

const UNCREDITED = {
  copied: ['Copied', "They repeat an agent's lines, and who made the copy is not recorded"],
  unknown: ['Unknown', 'No recorded edit holds them, which does not mean that a person wrote them'],
  pending: ['Not read yet', 'Their files are still to be read'],
} as const;
const UNCREDITED_KINDS = ['copied', 'unknown', 'pending'] as const;

export const shareOf = (part: number, whole: number): string =>
  part > 0 && part < whole / 200 ? '<1%' : formatShare(part / (whole || 1));

const sum = (counts: number[]): number => counts.reduce((a, b) => a + b, 0);

function partsOf(counts: Counts, seriesOf: SeriesOf): Part[] {
  return [
    ...counts.byAgent.map(({ name, lines }) => ({ series: seriesOf(name), value: lines })),
    { series: 'attested', value: counts.attested },
    ...UNCREDITED_KINDS.map((series) => ({ series, value: counts[series] })),
  ];
}

/** The first few, and the rest as one. */
function cut<T>(all: readonly T[], most: number): [shown: T[], rest: T[]] {
  const count = all.length > most ? most - 1 : most;
  return [all.slice(0, count), all.slice(count)];
}

function shareRows(lines: Lines, noun: 'agent' | 'model', seriesOf: SeriesOf): Row[] {
  const uncredited = UNCREDITED_KINDS.filter((kind) => kind === 'unknown' || lines[kind] > 0);
  const row = (name: string, series: Part['series'], value: number): Row => ({
    name,
    lines: value,
    parts: [{ series, value }],
  });
  const named = (shares: Lines['byAgent'], suffix: string, colour: SeriesOf): Row[] => {
    const [shown, rest] = cut(shares, MOST_NAMED);
    const more = row(plural(rest.length, `more ${noun}`) + suffix, colour(null), sum(rest.map((each) => each.lines)));
    return [
      ...shown.map(({ name, lines: count }) => ({
        ...row((name ?? `Unnamed ${noun}`) + suffix, colour(name), count),
        faint: name === null,
      })),
      ...(rest.length > 0 ? [{ ...more, faint: true }] : []),
    ];
  };
  const isAgent = noun === 'agent';
  return [
    ...named(isAgent ? lines.byAgent : lines.byModel, '', isAgent ? seriesOf : () => 'model'),
    ...named(isAgent ? lines.attestedByAgent : lines.attestedByModel, ', attested', () => 'attested'),
    ...uncredited.map((kind) => ({
      ...row(UNCREDITED[kind][0], kind, lines[kind]),
      hint: UNCREDITED[kind][1],
      faint: true,
    })),
  ];
}

function folderRows({ byFolder }: Lines, seriesOf: SeriesOf, most: number): Row[] {
  const row = (name: string, folders: Counts[]): Row => {
    const total = (kind: 'total' | 'written' | 'attested' | 'pending'): number =>
      sum(folders.map((each) => each[kind]));
    const parts = new Map<Part['series'], number>();
    for (const { series, value } of folders.flatMap((each) => partsOf(each, seriesOf)))
      parts.set(series, (parts.get(series) ?? 0) + value);
    return {
      name,
      lines: total('total'),
      parts: [...parts]
        .sort(([a], [b]) => SERIES_ORDER.indexOf(a) - SERIES_ORDER.indexOf(b))
        .map(([series, value]) => ({ series, value })),
      note: total('pending') > 0 ? '…' : shareOf(total('written') + total('attested'), total('total')),
    };
  };
  const [shown, rest] = cut(byFolder, most);
  return [
    ...shown.map((folder) => row(folder.path === '.' ? 'Top level' : `${folder.path}/`, [folder])),
    ...(rest.length > 0 ? [{ ...row(plural(rest.length, 'more folder'), rest), faint: true }] : []),
  ];
}

function Breakdown(props: { title: string; last: string; rows: Row[]; total: number }): ReactElement {
  const { title, last, rows, total } = props;
  const longest = Math.max(1, ...rows.map(({ lines }) => lines));
  return (
    <div className="tl-panel">
      <table className="tl-table tl-breakdown" aria-label={`Lines by ${title.toLowerCase()}`}>
        <thead>
          <tr>
            <th scope="col">{title}</th>
            <th scope="col" data-number="">
              Lines
            </th>
            <th scope="col" data-number="">
              {last}
            </th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, lines, parts, note, hint, faint }, i) => (
            <tr key={i}>
              <th scope="row" title={hint ?? name}>
                <span>
                  <span className={faint ? 'tl-clip tl-muted' : 'tl-clip'}>{name}</span>
                  <Meter parts={parts} whole={longest} />
                </span>
              </th>
              <td data-number="">{formatNumber(lines)}</td>
              <td data-number="" className="tl-muted">
                {note ?? shareOf(lines, total)}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function TodaysLines({ lines, seriesOf }: { lines: Lines; seriesOf: SeriesOf }): ReactElement {
  const { total, fileCount, pendingFileCount, generatedFileCount } = lines;
  const [agents, models] = [shareRows(lines, 'agent', seriesOf), shareRows(lines, 'model', seriesOf)];
  return (
    <>
      <div className="tl-pair">
        <div className="tl-stack">
          <Breakdown title="Agent" last="Share" rows={agents} total={total} />
          <Breakdown title="Model" last="Share" rows={models} total={total} />
        </div>
        <Breakdown
          title="Folder"
          last="Traced"
          rows={folderRows(lines, seriesOf, agents.length + models.length + 2)}
          total={total}
        />
      </div>
      <p className="tl-meta">
        <span>
          {plural(total, 'line')} in {plural(fileCount, 'file')}
          {generatedFileCount > 0 && `, without ${plural(generatedFileCount, 'generated file')}`}. Unknown means that no
          recorded edit holds a line, not that a person wrote it.
          {lines.attested > 0 && " Attested lines rest on another tool's word alone."}
        </span>
        {pendingFileCount > 0 && <b>Reading the history of {plural(pendingFileCount, 'more file')}…</b>}
      </p>
    </>
  );
}
