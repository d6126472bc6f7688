import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { ArtifactName } from '../lineage/artifact.ts';
import { ArtifactLabel } from '../lineage/labels.tsx';
import { Link } from '../location/Link.tsx';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';

const RecentQuery = graphql(
  `
  query RecentFiles {
    revisions(first: 300) { nodes { id sourceAgentId createdAt artifact { ...ArtifactName removed } } }
  }
`,
  [ArtifactName],
);

export function RecentFiles(): ReactElement {
  return (
    <Loaded answer={useAnswer(RecentQuery, {})}>
      {({ revisions: { nodes } }) => {
        if (nodes.length === 0) return <NothingRecorded />;
        const latest = nodes.filter(
          ({ artifact }, i) => !artifact.removed && nodes.findIndex((other) => other.artifact.id === artifact.id) === i,
        );
        return (
          <Sheet>
            <div className="tl-heading">
              <h2>Why does this line exist?</h2>
              <p className="tl-muted">Open a file to see who wrote each line. Agents changed these most recently.</p>
            </div>
            <ul className="tl-panel tl-rows">
              {latest.map(({ id, artifact, sourceAgentId, createdAt }) => (
                <li key={id} className="tl-entry">
                  <div>
                    <Link to={{ view: 'file', path: artifact.path ?? undefined }} className="tl-quiet-link">
                      <ArtifactLabel artifact={artifact} />
                    </Link>
                  </div>
                  <span className="tl-meta">
                    <span>{sourceAgentId}</span> <Time at={createdAt} />
                  </span>
                </li>
              ))}
            </ul>
          </Sheet>
        );
      }}
    </Loaded>
  );
}
