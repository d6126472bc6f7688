import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { useKept } from '../location/use-kept.ts';
import { Badge, Score, type Tone } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';
import type { Check, StepRef, TaskScope } from './check.ts';

const SHOWN = 12;

interface Deviation {
  path: string;
  word: string;
  tone: Tone;
  /** The step that changed the file, or that declared it. */
  step: StepRef | null | undefined;
}

export function Verdict({ check }: { check: Check }): ReactElement {
  return (
    <>
      <Badge tone={check.isCompliant ? 'good' : 'bad'}>{check.isCompliant ? 'In scope' : 'Strayed'}</Badge>
      <Score score={check.adherenceScore} />
      {check.selfReported && <Badge title="Both lists of files are the agent's own account">Self-reported</Badge>}
    </>
  );
}

interface Props {
  check: Check;
  /** For a whole task's check, what tells each file's step. */
  task?: TaskScope;
  /** For one step's check, that step. */
  step?: StepRef | null;
}

/** The files on which intent and outcome differ, each leading to its step. */
export function Deviations({ check, task, step }: Props): ReactElement | null {
  const [open, setOpen] = useKept(`deviations ${step?.id ?? task?.id}`, false);
  const changers = new Map(task?.changedFiles.map(({ path, trace }) => [path, trace]));
  const changer = (path: string) => step ?? changers.get(path);
  const declarer = (path: string) => step ?? task?.scope?.intents.find(({ files }) => files.includes(path))?.trace;
  const rows: Deviation[] = [
    ...check.filesUnexpected.map((path): Deviation => {
      const word = task?.scope?.filesLate.includes(path) ? 'Declared late' : 'Unexpected';
      return { path, word, tone: 'bad', step: changer(path) };
    }),
    ...check.filesMissing.map((path): Deviation => ({ path, word: 'Missing', tone: 'warn', step: declarer(path) })),
    ...check.filesAllowed.map((path): Deviation => ({ path, word: 'Allowed', tone: 'plain', step: changer(path) })),
    ...(task?.scope?.filesUnjudged ?? []).map(
      (path): Deviation => ({ path, word: 'Not judged', tone: 'plain', step: changer(path) }),
    ),
  ];
  if (rows.length === 0) return null;
  return (
    <ul className="tl-deviations">
      {(open ? rows : rows.slice(0, SHOWN)).map(({ path, word, tone, step }) => (
        <li key={word + path}>
          <Badge tone={tone}>{word}</Badge>
          <code>{path}</code>
          {step ? (
            <Link to={{ view: 'traces', trace: step.id }} title={step.decision}>
              Step {step.stepNumber}
            </Link>
          ) : (
            <Link to={{ view: word === 'Missing' && task ? 'traces' : 'scope', task: check.taskId }}>
              {word === 'Missing' ? 'No step changed it' : "See the task's scope"}
            </Link>
          )}
        </li>
      ))}
      {!open && rows.length > SHOWN && (
        <li>
          <button type="button" className="tl-link" onClick={() => setOpen(true)}>
            {formatNumber(rows.length - SHOWN)} more
          </button>
        </li>
      )}
    </ul>
  );
}
