import type { ReactElement } from 'react';
import type { Tone } from './Badge.tsx';

export interface Figure {
  name: string;
  value: string;
  note?: string;
  tone?: Tone;
}

/** A row of headline numbers. */
export function Figures({ figures }: { figures: Figure[] }): ReactElement {
  return (
    <dl className="tl-figures">
      {figures.map(({ name, value, note, tone }) => (
        <div key={name} className="tl-panel">
          <dt>{name}</dt>
          <dd data-tone={tone}>
            {value}
            {note && <small> {note}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
