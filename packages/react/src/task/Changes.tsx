import { type ReactElement, useState } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useAnswer } from '../client/use-answer.ts';
import { ArtifactName } from '../lineage/artifact.ts';
import { Chain } from '../lineage/Chain.tsx';
import { Link } from '../location/Link.tsx';
import { TaskScopeFields } from '../scope/check.ts';
import { TaskScopeCard } from '../scope/TaskScopeCard.tsx';
import { Badge } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';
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
      }
    }
  }
`,
  [TaskScopeFields, ArtifactName],
);

const SHOWN = 10;

function Files({ task }: { task: NonNullable<ResultOf<typeof ChangesQuery>['task']> }): ReactElement {
  const [open, setOpen] = useState(false);
  const { files } = task;
  return (
    <Section title="Files changed, each with its chain" count={files.length}>
      <ul className="tl-panel tl-rows">
        {files.length === 0 && <li className="tl-muted">This task changed no file.</li>}
        {(open ? files : files.slice(0, SHOWN)).map(({ path, trace, artifact, chain, chainTruncated }) => (
          <li key={path} className="tl-entry">
            <div>
              {chain.length > 0 ? <Chain chain={chain} truncated={chainTruncated} across /> : <code>{path}</code>}
            </div>
            {task.scope?.filesUnexpected.includes(path) && <Badge tone="bad">Unexpected</Badge>}
            {artifact?.removed && <Badge>Gone</Badge>}
            {trace && <Link to={{ view: 'traces', trace: trace.id }}>Step {trace.stepNumber}</Link>}
          </li>
        ))}
        {!open && files.length > SHOWN && (
          <li>
            <button type="button" className="tl-link" onClick={() => setOpen(true)}>
              Show {formatNumber(files.length - SHOWN)} more
            </button>
          </li>
        )}
      </ul>
    </Section>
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
