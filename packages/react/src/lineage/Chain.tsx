import type { ReactElement } from 'react';
import type { Artifact } from './artifact.ts';
import { ArtifactLink } from './labels.tsx';

interface Props {
  chain: Artifact[];
  truncated?: boolean;
  /** Left to right, where there is room. */
  across?: boolean;
}

/** The way from a requirement or request down to an artifact. */
export function Chain({ chain, truncated, across }: Props): ReactElement {
  return (
    <ol className={across ? 'tl-chain-across' : 'tl-chain'} aria-label="Chain">
      {truncated && <li className="tl-muted">Earlier links are cut off</li>}
      {chain.map((artifact) => (
        <li key={artifact.id}>
          <ArtifactLink artifact={artifact} />
        </li>
      ))}
    </ol>
  );
}
