import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { usePages } from '../client/use-pages.ts';
import { useKept } from '../location/use-kept.ts';
import { Badge } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';
import { More } from '../ui/More.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { ArtifactName, OpenedGoal } from './artifact.ts';
import type { Side } from './graph.ts';
import { ArtifactLabel, BasisLabel } from './labels.tsx';
import type { Exploration } from './use-exploration.ts';

const LinksQuery = graphql(
  `
  query Links($id: ID!, $up: Boolean!, $after: String) {
    artifact(id: $id) {
      id
      parents(first: 50, after: $after) @include(if: $up) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes { id basis evidence stale other: parent { ...ArtifactName ...OpenedGoal } }
      }
      children(first: 50, after: $after) @skip(if: $up) {
        totalCount
        pageInfo { hasNextPage endCursor }
        nodes { id basis evidence stale other: child { ...ArtifactName ...OpenedGoal } }
      }
    }
  }
`,
  [ArtifactName, OpenedGoal],
);

const SHOWN = 5;

interface Props {
  id: string;
  side: Side;
  follow: Exploration['follow'];
}

/** An artifact's parents or children, strongest first, each with its evidence. */
export function Links({ id, side, follow }: Props): ReactElement | null {
  const [open, setOpen] = useKept(`links ${side}`, false);
  const answer = usePages(
    LinksQuery,
    { id, up: side === 'up' },
    ({ artifact }) => artifact?.parents ?? artifact?.children,
  );
  if (answer.data?.total === 0 || !(answer.data ?? answer.error)) return null;
  return (
    <Section title={side === 'up' ? 'Comes from' : 'Leads to'} count={answer.data?.total}>
      <Loaded answer={answer}>
        {(pages) => (
          <div>
            <ul>
              {(open ? pages.items : pages.items.slice(0, SHOWN)).map((link) => (
                <li key={link.id} className="tl-link-row">
                  <div>
                    <button type="button" className="tl-quiet-link" onClick={() => follow(side, link.other.id, 'node')}>
                      <ArtifactLabel artifact={link.other} />
                    </button>
                    {link.stale && <Badge tone="warn">Stale</Badge>}
                    <BasisLabel basis={link.basis} />
                  </div>
                  <button type="button" title="Open this link" onClick={() => follow(side, link.other.id, 'link')}>
                    {link.evidence || 'Open this link'}
                  </button>
                </li>
              ))}
            </ul>
            {open && <More pages={pages} />}
            {!open && pages.total > SHOWN && (
              <button type="button" className="tl-link" onClick={() => setOpen(true)}>
                Show {formatNumber(pages.total - SHOWN)} more
              </button>
            )}
          </div>
        )}
      </Loaded>
    </Section>
  );
}
