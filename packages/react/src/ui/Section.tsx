import type { ReactElement, ReactNode } from 'react';
import { formatNumber } from './format.ts';

interface Props {
  title: string;
  count?: number;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, count, action, children }: Props): ReactElement {
  return (
    <section className="tl-section">
      <div className="tl-section-head">
        <h3>
          {title} {count !== undefined && <span className="tl-count">{formatNumber(count)}</span>}
        </h3>
        {action}
      </div>
      {children}
    </section>
  );
}
