import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { Badge } from './Badge.tsx';

export const OriginFields = graphql(`
  fragment OriginFields on OriginNote { type text }
`);

const LABELS = { TOLD: 'Not observed here', ADDED: 'Added to', DISPUTED: 'Disputed' };

/** Whose account some records are, where that isn't this machine's, and who disputes them. */
export function Origins({ notes }: { notes: readonly ResultOf<typeof OriginFields>[] }): ReactElement {
  return (
    <>
      {notes.map(({ type, text }) => (
        <p key={text} className="tl-muted">
          <Badge tone={type === 'DISPUTED' ? 'warn' : 'plain'}>{LABELS[type]}</Badge>{' '}
          {text.replace(`${LABELS[type]}: `, '')}
        </p>
      ))}
    </>
  );
}
