import { Search } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { type Answer, useAnswer } from '../client/use-answer.ts';
import { Combobox, type Matches } from '../ui/Combobox.tsx';
import { type Artifact, ArtifactName } from './artifact.ts';
import { ArtifactLabel } from './labels.tsx';

const FindQuery = graphql(
  `
  query FindArtifacts($search: String, $requirementsOnly: ArtifactType) {
    artifacts(filter: { search: $search, type: $requirementsOnly }, first: 50) { totalCount nodes { ...ArtifactName } }
  }
`,
  [ArtifactName],
);

/** Before anything is typed it lists the requirements, where there are any. */
function useArtifacts(text: string | null): Answer<Matches<Artifact>> {
  const requirements = useAnswer(FindQuery, text === '' ? { requirementsOnly: 'REQUIREMENT' } : null);
  const searching = text || requirements.data?.artifacts.totalCount === 0;
  const found = useAnswer(FindQuery, searching ? { search: text || null } : null);
  const answer = searching ? found : requirements;
  return { ...answer, data: answer.data?.artifacts };
}

export function Finder({ onPick }: { onPick: (artifact: Artifact) => void }): ReactElement {
  return (
    <Combobox
      label="Find by path, id or title"
      icon={Search}
      useMatches={useArtifacts}
      render={(artifact) => <ArtifactLabel artifact={artifact} />}
      onPick={onPick}
    />
  );
}
