import type { ReactElement } from 'react';
import type { Artifact, Basis } from './artifact.ts';
import { ArtifactLink, BasisLabel } from './labels.tsx';

interface Props {
  chain: (Artifact & { url?: string | null })[];
  /** The evidence for each link, in order. */
  hops?: { basis: Basis; evidence: string }[];
  truncated?: boolean;
  /** Left to right, where there is room. */
  across?: boolean;
}

/** The way from a requirement or request down to an artifact. */
export function Chain({ chain, hops, truncated, across }: Props): ReactElement {
  return (
    <ol className={across ? 'tl-chain-across' : 'tl-chain'} aria-label="Chain">
      {truncated && <li className="tl-muted">Earlier links are cut off</li>}
      {chain.map((artifact, i) => {
        const hop = hops?.[i];
        return (
          <li key={artifact.id}>
            <ArtifactLink artifact={artifact} />
            {artifact.url && (
              <p className="tl-hop">
                <a href={artifact.url} target="_blank" rel="noreferrer">
                  Open in the tracker
                </a>
              </p>
            )}
            {hop && (
              <p className="tl-hop">
                <BasisLabel basis={hop.basis} /> {hop.evidence}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}
