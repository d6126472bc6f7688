import type { ReactElement } from 'react';
import { plural } from '../ui/format.ts';
import { Section } from '../ui/Section.tsx';
import type { Artifact } from './artifact.ts';
import { ArtifactLink } from './labels.tsx';

const SHOWN = 6;

/** What other changes to a file served. It is no evidence about the line that is asked about. */
export function FileLinks({ links }: { links: Artifact[] }): ReactElement | null {
  if (links.length === 0) return null;
  return (
    <Section title="Its file's other links" count={links.length}>
      <p className="tl-muted">Nothing ties this line to these.</p>
      {links.slice(0, SHOWN).map((artifact) => (
        <ArtifactLink key={artifact.id} artifact={artifact} />
      ))}
      {links.length > SHOWN && <p className="tl-muted">And {plural(links.length - SHOWN, 'other')}.</p>}
    </Section>
  );
}
