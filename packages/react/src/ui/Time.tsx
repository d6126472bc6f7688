import type { ReactElement } from 'react';

const day = { month: 'short', day: 'numeric' } as const;
const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const FORMATS = {
  full: new Intl.DateTimeFormat('en', { ...day, year: 'numeric', ...clock }),
  day: new Intl.DateTimeFormat('en', { ...day, year: 'numeric' }),
  clock: new Intl.DateTimeFormat('en', { ...clock, second: '2-digit' }),
};

export function Time({ at, show = 'full' }: { at: string; show?: keyof typeof FORMATS }): ReactElement {
  const date = new Date(at);
  return (
    <time dateTime={at} title={at}>
      {Number.isNaN(date.getTime()) ? at : FORMATS[show].format(date)}
    </time>
  );
}
