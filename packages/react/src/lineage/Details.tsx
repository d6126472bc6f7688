import { Crosshair, FileCode } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useServesFiles } from '../file/use-file-place.ts';
import { GoalLink, GoalName } from '../goal/GoalLink.tsx';
import { GoalReasons } from '../goal/GoalReasons.tsx';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Byline } from '../traces/Byline.tsx';
import { Prompt, PromptWithheld } from '../traces/words.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Prose } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { AlsoServes } from './AlsoServes.tsx';
import { ArtifactName, naming } from './artifact.ts';
import { Chain } from './Chain.tsx';
import { History } from './History.tsx';
import { LinkCard } from './LinkCard.tsx';
import { Links } from './Links.tsx';
import { ArtifactLink, TypeLabel } from './labels.tsx';
import { Purpose } from './Purpose.tsx';
import type { Exploration } from './use-exploration.ts';

export const DetailsQuery = graphql(
  `
  query Details($id: ID!) {
    artifact(id: $id) {
      ...ArtifactName
      text line removed chainTruncated
      movedTo { ...ArtifactName }
      chain { ...ArtifactName }
      requirements { ...ArtifactName }
      goal { ...GoalName }
      trace { id prompt promptWithheld taskId sessionId agentId model timestamp }
    }
  }
`,
  [ArtifactName, GoalName],
);

interface Props {
  artifact: NonNullable<ResultOf<typeof DetailsQuery>['artifact']>;
  rootId: string;
  follow: Exploration['follow'];
}

export function Details({ artifact, rootId, follow }: Props): ReactElement {
  const { location, hrefOf } = useNavigation();
  const { id, path, line, trace, chain, goal } = artifact;
  const request = artifact.type === 'REQUEST' ? trace?.prompt : null;
  const { key, name } = naming(artifact);
  const served = useServesFiles();
  const source = { view: 'file', path: path ?? undefined, line: line ?? undefined } as const;
  return (
    <>
      {location.via && <LinkCard parent={location.via} child={id} />}
      <div className="tl-heading">
        <div className="tl-row">
          <TypeLabel type={artifact.type} />
          {artifact.removed && <Badge tone="warn">{artifact.movedTo ? 'Renamed' : 'Deleted'}</Badge>}
        </div>
        <h2>{key ? `${key} ${name}` : name}</h2>
        {path && path !== name && <p className="tl-meta">{line ? `${path}:${line}` : path}</p>}
        {trace && <Byline step={trace} />}
        {artifact.movedTo && <ArtifactLink artifact={artifact.movedTo} />}
        {request && request !== name && <Prompt text={request} />}
        {artifact.type === 'REQUEST' && trace?.promptWithheld && <PromptWithheld what="request" />}
        {artifact.text && <Prose text={artifact.text} length={path ? 300 : 700} />}
        <div className="tl-row">
          {path && served && !artifact.removed && hrefOf(source) && (
            <Link to={source} className="tl-button">
              <FileCode size={14} /> Open file
            </Link>
          )}
          {id !== rootId && (
            <Link to={{ view: 'lineage', artifact: id, mode: location.mode }} className="tl-button">
              <Crosshair size={14} /> Centre on this
            </Link>
          )}
        </div>
      </div>
      {goal && (
        <Section title="Its goal">
          <GoalLink goal={goal} />
          <GoalReasons id={goal.id} shown={2} request={request} />
        </Section>
      )}
      {chain.length > 1 && (
        <Section title="Chain">
          <Chain chain={chain} truncated={artifact.chainTruncated} />
        </Section>
      )}
      <AlsoServes requirements={artifact.requirements} chain={chain} />
      {path && artifact.key === null && !artifact.removed && <Purpose path={path} />}
      <History artifact={artifact} />
      <Links id={id} side="up" follow={follow} />
      <Links id={id} side="down" follow={follow} />
    </>
  );
}
