import type { ReactElement } from 'react';

/** The first agents have a colour each, and the rest share one. */
const COLOURS = ['a', 'b', 'c', 'd', 'e'] as const;

/** What a mark stands for, as `data-series`, in the order that a bar stacks them. */
export const SERIES_ORDER = [...COLOURS, 'model', 'other', 'attested', 'copied', 'unknown', 'pending'] as const;
export type Series = (typeof SERIES_ORDER)[number];

export type SeriesOf = (agent: string | null) => Series;

/** An agent has one colour in every chart. */
export function seriesFor(agents: readonly (string | null)[]): SeriesOf {
  const named = [...new Set(agents)].filter((agent) => agent !== null);
  return (agent) => COLOURS[named.indexOf(agent as string)] ?? 'other';
}

export interface Part {
  series: Series;
  value: number;
}

/** A bar of parts, on a scale that ends at `whole`. The figures stand beside it, so it says nothing itself. */
export function Meter({ parts, whole }: { parts: readonly Part[]; whole: number }): ReactElement {
  return (
    <span className="tl-parts" aria-hidden="true">
      {parts.map(
        ({ series, value }, i) =>
          value > 0 && <i key={i} data-series={series} style={{ width: `${(100 * value) / whole}%` }} />,
      )}
    </span>
  );
}

export function Swatch({ series }: { series: Series }): ReactElement {
  return <i className="tl-swatch" data-series={series} />;
}
