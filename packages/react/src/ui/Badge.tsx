import type { ReactElement, ReactNode } from 'react';
import { formatShare } from './format.ts';

export type Tone = 'good' | 'warn' | 'bad' | 'live' | 'plain';

export function Badge(props: { tone?: Tone; title?: string; children: ReactNode }): ReactElement {
  return (
    <span className="tl-badge" data-tone={props.tone ?? 'plain'} title={props.title}>
      {props.children}
    </span>
  );
}

export function Score({ score }: { score: number }): ReactElement {
  const tone = score >= 0.9 ? 'good' : score >= 0.7 ? 'warn' : 'bad';
  return <Badge tone={tone}>Scope {formatShare(score)}</Badge>;
}
