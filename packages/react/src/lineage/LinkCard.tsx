import { type ReactElement, useEffect, useRef } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { Badge } from '../ui/Badge.tsx';
import { reveal } from '../ui/reveal.ts';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { ArtifactName, BASES, fullName } from './artifact.ts';
import { Chain } from './Chain.tsx';
import { BasisLabel } from './labels.tsx';

const LinkQuery = graphql(
  `
  query Link($parent: ID!, $child: ID!) {
    link(parent: $parent, child: $child) {
      id basis evidence
      staleRequirements { ...ArtifactName }
      parent { ...ArtifactName }
      child { ...ArtifactName }
    }
  }
`,
  [ArtifactName],
);

/** One edge: its basis, and the evidence that a person can check. */
export function LinkCard(ends: { parent: string; child: string }): ReactElement {
  const answer = useAnswer(LinkQuery, ends);
  const card = useRef<HTMLDivElement>(null);
  // It may be opened from a row far below it.
  useEffect(() => reveal(card.current, 'upper'), [ends.parent]);
  return (
    <Section title="Link">
      <div className="tl-panel tl-stack" ref={card}>
        <Loaded answer={answer}>
          {({ link }) =>
            link ? (
              <>
                <Chain chain={[link.parent, link.child]} />
                <p className="tl-meta">
                  <BasisLabel basis={link.basis} /> {BASES[link.basis]}
                </p>
                <p className="tl-prose">{link.evidence}</p>
                {link.staleRequirements.length > 0 && (
                  <p>
                    <Badge tone="warn">Stale</Badge> {link.staleRequirements.map(fullName).join(', ')} changed after
                    this was last touched or confirmed.
                  </p>
                )}
              </>
            ) : (
              <p className="tl-muted">These two are no longer linked.</p>
            )
          }
        </Loaded>
      </div>
    </Section>
  );
}
