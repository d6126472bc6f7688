import type { ReactElement } from 'react';
import { useFilePlace } from '../file/use-file-place.ts';
import { Link } from '../location/Link.tsx';
import { FileChips } from '../traces/FileChips.tsx';
import { Badge } from '../ui/Badge.tsx';
import { plural } from '../ui/format.ts';
import { Prose } from '../ui/Prose.tsx';
import type { Intent, TaskScope } from './check.ts';
import { Deviations, Verdict } from './Deviations.tsx';

const SOURCES: Record<Intent['source'], string> = {
  API: 'Declared through the API',
  MCP: 'Declared over MCP',
  COMMAND: 'Declared with task start',
  TASKS_FILE: "From the task's entry",
  PLAN: "From the agent's plan",
  TODO: "From the agent's to-do list",
};

function Declared({ intent }: { intent: Intent }): ReactElement {
  const { path, line, trace } = intent;
  const placeOf = useFilePlace();
  return (
    <li className="tl-stack">
      <div className="tl-meta">
        <b>{SOURCES[intent.source]}</b>
        {intent.widened && <Badge tone="warn">Widened the scope</Badge>}
        {path && <Link to={placeOf(path, line)}>{line ? `${path}:${line}` : path}</Link>}
        {trace && <Link to={{ view: 'traces', trace: trace.id }}>Step {trace.stepNumber}</Link>}
      </div>
      {intent.words && (
        <div className="tl-reasoning">
          <Prose text={intent.words} length={240} />
        </div>
      )}
      <FileChips label="Intended" paths={intent.files} />
    </li>
  );
}

/** A task against its scope, and where that scope came from. */
export function TaskScopeCard({ task }: { task: TaskScope }): ReactElement {
  const { scope } = task;
  if (!scope) {
    return (
      <p className="tl-panel tl-row">
        <Badge>Undeclared</Badge>
        <span className="tl-muted">No intent was declared, so this is neither a pass nor a violation.</span>
      </p>
    );
  }
  return (
    <ul className="tl-panel tl-rows">
      <li className="tl-stack">
        <div className="tl-row">
          <Verdict check={scope} />
          <span className="tl-meta">
            {scope.filesIntended.length} intended, {plural(scope.filesActual.length, 'file')} changed
          </span>
        </div>
        <Deviations check={scope} task={task} />
      </li>
      {scope.intents.map((intent) => (
        <Declared key={intent.files.join()} intent={intent} />
      ))}
    </ul>
  );
}
