import type { ReactElement } from 'react';
import { graphql } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { ArtifactName } from '../lineage/artifact.ts';
import { Chain } from '../lineage/Chain.tsx';
import { PrDescription } from '../task/PrDescription.tsx';
import { NoSuchStep, StepQuery } from '../traces/AroundStep.tsx';
import { Byline } from '../traces/Byline.tsx';
import { StepCard } from '../traces/StepCard.tsx';
import { Prompt, PromptWithheld } from '../traces/words.tsx';
import { Loaded } from '../ui/states.tsx';
import type { HostProps } from './props.ts';
import { Root } from './Root.tsx';

export interface LineageChainProps extends HostProps {
  /** The artifact by id. Or give `path`. */
  artifactId?: string;
  path?: string;
  /** A requirement or section inside `path`. */
  artifactKey?: string;
}

export interface TraceCardProps extends HostProps {
  traceId: string;
}

export interface PrPreviewProps extends HostProps {
  taskId: string;
}

const ChainQuery = graphql(
  `
  query Chain($id: ID, $path: String, $key: String) {
    artifact(id: $id, path: $path, key: $key) { id chainTruncated chain { ...ArtifactName } }
  }
`,
  [ArtifactName],
);

function FetchedChain({ artifactId, path, artifactKey }: LineageChainProps): ReactElement {
  return (
    <Loaded answer={useAnswer(ChainQuery, { id: artifactId, path, key: artifactKey })}>
      {({ artifact }) =>
        artifact ? (
          <Chain chain={artifact.chain} truncated={artifact.chainTruncated} across />
        ) : (
          <p className="tl-muted">No lineage is recorded for {path ?? 'this artifact'}.</p>
        )
      }
    </Loaded>
  );
}

function FetchedCard({ id }: { id: string }): ReactElement {
  return (
    <Loaded answer={useAnswer(StepQuery, { id })}>
      {({ trace, traceStatus }) =>
        trace ? (
          <StepCard step={trace}>
            <Byline step={trace} />
            {trace.prompt && <Prompt text={trace.prompt} />}
            {trace.promptWithheld && <PromptWithheld />}
          </StepCard>
        ) : (
          <NoSuchStep status={traceStatus} />
        )
      }
    </Loaded>
  );
}

/** The way from a requirement or request down to one artifact, on a line. */
export function LineageChain(props: LineageChainProps): ReactElement {
  return (
    <Root {...props} reach="none">
      <FetchedChain {...props} />
    </Root>
  );
}

/** One step: its prompt, reasoning, decision, files, score and cost. */
export function TraceCard(props: TraceCardProps): ReactElement {
  return (
    <Root {...props} reach="none">
      <FetchedCard id={props.traceId} />
    </Root>
  );
}

/** A task's pull request description, with a copy button. */
export function PrPreview(props: PrPreviewProps): ReactElement {
  return (
    <Root {...props} reach="none">
      <PrDescription taskId={props.taskId} />
    </Root>
  );
}
