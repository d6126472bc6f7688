import { Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { CHECKOUT_POLL_MS } from '../client/pace.ts';
import { useAnswer } from '../client/use-answer.ts';
import { AlsoServes } from '../lineage/AlsoServes.tsx';
import { ArtifactName } from '../lineage/artifact.ts';
import { Chain } from '../lineage/Chain.tsx';
import { FileLinks } from '../lineage/FileLinks.tsx';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Segments } from '../ui/choices.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Account, AccountFields } from './Account.tsx';
import { ContributionFields, Contributions } from './Contributions.tsx';
import { LineHistory } from './LineHistory.tsx';
import { type Shown, useAbout } from './use-source.ts';

const WhyQuery = graphql(
  `
  query Why($path: String!, $line: Int) {
    why(path: $path, line: $line) {
      ...AccountFields
      chainTruncated
      chain { ...ArtifactName url }
      fileLinks { ...ArtifactName }
      hops { basis evidence }
      requirements { ...ArtifactName }
      contributions { ...ContributionFields }
    }
    source(path: $path) { digest }
  }
`,
  [AccountFields, ArtifactName, ContributionFields],
);

interface Props {
  shown: Shown;
  line: number | undefined;
}

function Answer({ shown, line }: Props): ReactElement {
  const answer = useAnswer(WhyQuery, { path: shown.path, line }, { pollMs: CHECKOUT_POLL_MS });
  return (
    <Loaded answer={useAbout(shown, answer)}>
      {({ why }) => (
        <>
          <Account why={why} shown={line ? 3 : 2} />
          {!why.line && <Contributions contributions={why.contributions} />}
          {why.chain.length > 1 && (
            <Section title="Chain">
              <Chain chain={why.chain} hops={why.hops} truncated={why.chainTruncated} />
            </Section>
          )}
          <AlsoServes requirements={why.requirements} chain={why.chain} />
          <FileLinks links={why.fileLinks} />
        </>
      )}
    </Loaded>
  );
}

export function Why({ shown, line, lost }: Props & { lost: boolean }): ReactElement {
  const { path } = shown;
  const { location, go } = useNavigation();
  const mode = location.mode === 'history' ? location.mode : undefined;
  return (
    <div className="tl-details tl-why" data-scroll="" aria-live="polite">
      <div className="tl-entry">
        <div className="tl-heading">
          <h2>{line ? `Why line ${line} exists` : 'Why this file exists'}</h2>
          {!line && (
            <p className="tl-muted">
              {lost && 'The line that you chose has been changed or removed. '}Click a line to ask about it.
            </p>
          )}
        </div>
        {line && (
          <Segments
            label="Which versions"
            value={mode}
            options={[
              ['', 'Now'],
              ['history', 'History'],
            ]}
            onChange={(next) => go({ ...location, mode: next }, { replace: true })}
          />
        )}
      </div>
      {line && mode ? <LineHistory shown={shown} line={line} /> : <Answer shown={shown} line={line} />}
      <div>
        <Link to={{ view: 'lineage', path }} className="tl-button">
          <Waypoints size={14} /> Show in the graph
        </Link>
      </div>
    </div>
  );
}
