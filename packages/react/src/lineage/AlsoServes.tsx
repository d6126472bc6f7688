import type { ReactElement } from 'react';
import { Section } from '../ui/Section.tsx';
import type { Artifact } from './artifact.ts';
import { ArtifactLink } from './labels.tsx';

/** A chain names one requirement. These are the others. */
export function AlsoServes({ requirements, chain }: Record<'requirements' | 'chain', Artifact[]>): ReactElement | null {
  const others = requirements.filter(({ id }) => chain.every((link) => link.id !== id));
  if (others.length === 0) return null;
  return (
    <Section title="Also serves" count={others.length}>
      {others.map((requirement) => (
        <ArtifactLink key={requirement.id} artifact={requirement} />
      ))}
    </Section>
  );
}
