import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { ArtifactName } from '../lineage/artifact.ts';
import { Chain } from '../lineage/Chain.tsx';
import { Link } from '../location/Link.tsx';
import { TaskScopeFields } from '../scope/check.ts';
import { TaskScopeCard } from '../scope/TaskScopeCard.tsx';
import { Badge } from '../ui/Badge.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';

const ChangesQuery = graphql(
  `
  query Changes($id: ID!) {
    task(id: $id) {
      ...TaskScopeFields
      files: changedFiles {
        path
        trace { id stepNumber }
        artifact { id removed }
        chainTruncated chain { ...ArtifactName }
        fileLinks { type key }
      }
    }
  }
`,
  [TaskScopeFields, ArtifactName],
);

const KEYS_SHOWN = 4;

function OtherRequirements({ keys }: { keys: string[] }): ReactElement | null {
  if (keys.length === 0) return null;
  const more = keys.length > KEYS_SHOWN ? ` and ${keys.length - KEYS_SHOWN} more` : '';
  const named = keys.slice(0, KEYS_SHOWN).join(', ') + more;
  return <p className="tl-meta">The file is also linked to {named}, but not through this task.</p>;
}

function Files({ task }: { task: NonNullable<ResultOf<typeof ChangesQuery>['task']> }): ReactElement {
  return (
    <Rows title="Files changed, each with its chain" none="No edit is recorded for this task.">
      {task.files.map(({ path, trace, artifact, chain, chainTruncated, fileLinks }) => (
        <li key={path} className="tl-entry">
          <div>
            {chain.length > 0 ? <Chain chain={chain} truncated={chainTruncated} across /> : <code>{path}</code>}
            <OtherRequirements keys={fileLinks.flatMap(({ type, key }) => (type === 'REQUIREMENT' && key) || [])} />
          </div>
          {task.scope?.filesUnexpected.includes(path) && <Badge tone="bad">Unexpected</Badge>}
          {artifact?.removed && <Badge>Gone</Badge>}
          {trace && <Link to={{ view: 'traces', trace: trace.id }}>Step {trace.stepNumber}</Link>}
        </li>
      ))}
    </Rows>
  );
}

export function Changes({ taskId }: { taskId: string }): ReactElement {
  return (
    <Loaded answer={useAnswer(ChangesQuery, { id: taskId })}>
      {({ task }) =>
        task && (
          <>
            <Section title="Scope">
              <TaskScopeCard task={task} />
            </Section>
            <Files task={task} />
          </>
        )
      }
    </Loaded>
  );
}
