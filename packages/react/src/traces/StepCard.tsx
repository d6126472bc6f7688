import { memo, type ReactElement, type ReactNode, useContext, useEffect, useRef } from 'react';
import { Link } from '../location/Link.tsx';
import { Badge, Score } from '../ui/Badge.tsx';
import { formatCompact, formatDuration, formatName, plural } from '../ui/format.ts';
import { Origins } from '../ui/Origins.tsx';
import { QuotedContext } from '../ui/passage.ts';
import { reveal } from '../ui/reveal.ts';
import { Time } from '../ui/Time.tsx';
import { Exchanges, exchangesOf } from './Exchanges.tsx';
import { FileChips } from './FileChips.tsx';
import { type Call, callsOf, type Step } from './step.ts';
import { TestVerdict } from './TestVerdict.tsx';
import { Decision, Reasoning } from './words.tsx';

const hasFailed = ({ outcome }: Call): boolean => outcome === 'failed' || outcome === 'rejected';

function Calls({ calls }: { calls: Call[] }): ReactElement {
  return (
    <details className="tl-calls">
      <summary>{plural(calls.length, 'tool call')}</summary>
      <ul>
        {calls.map((call, i) => (
          <li key={i}>
            <b>{call.tool}</b> <code>{call.target}</code>{' '}
            {hasFailed(call) && <Badge tone="bad">{formatName(call.outcome)}</Badge>}
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The quoted passage, else the rarest word that a search matched. Either may be in the prompt above the card. */
function markOf(card: Element, quote: string | undefined): Element | null | undefined {
  if (quote) return card.parentElement?.querySelector('[data-quoted]');
  const marks = [
    ...card.querySelectorAll('mark'),
    ...(card.previousElementSibling?.querySelectorAll('.tl-turn mark') ?? []),
  ];
  const words = marks.map((mark) => mark.textContent?.toLowerCase());
  const counts = words.map((word) => words.filter((other) => other === word).length);
  return marks[counts.indexOf(Math.min(...counts))];
}

interface Props {
  step: Step;
  /** The step that the location names. It is scrolled to. */
  current?: boolean;
  /** Goes above the reasoning. */
  children?: ReactNode;
}

export const StepCard = memo(({ step, current, children }: Props): ReactElement => {
  const card = useRef<HTMLElement>(null);
  const quote = useContext(QuotedContext);
  useEffect(() => {
    if (current && card.current) reveal(markOf(card.current, quote) ?? card.current, 'upper');
  }, [current, quote]);

  const { scopeCheck: scope } = step;
  const calls = callsOf(step);
  const failures = calls.filter(hasFailed).length;
  const silent = !step.reasoningText && exchangesOf(step).length === 0;
  const quiet = silent && step.filesActual.length + step.filesIntended.length === 0 && !children;
  return (
    <article
      className="tl-step"
      ref={card}
      data-place={step.id}
      aria-current={current || undefined}
      data-quiet={quiet || undefined}
    >
      <div className="tl-step-head">
        <Link to={{ view: 'traces', trace: step.id }} className="tl-step-number" title="Link to this step">
          <span className="tl-unseen">Step </span>
          {step.stepNumber}
        </Link>
        <h3 title={step.decision}>
          <Decision text={step.decision} />
        </h3>
        {failures > 0 && <Badge tone="bad">{plural(failures, 'call')} failed</Badge>}
        {step.testRuns.map((run, i) => (
          <TestVerdict key={i} run={run} />
        ))}
        {scope && <Score score={scope.adherenceScore} />}
        <span className="tl-meta">
          {step.tokenCount !== null && <span>{formatCompact(step.tokenCount)} tokens</span>}
          {step.durationMs !== null && <span>{formatDuration(step.durationMs)}</span>}
          <Time at={step.timestamp} show="clock" />
        </span>
      </div>
      <Origins notes={step.origins.filter(({ type }) => type !== 'TOLD')} />
      {children}
      <Reasoning trace={step} />
      <Exchanges step={step} />
      <FileChips
        label="Intended"
        paths={step.filesIntended}
        flagged={{ paths: scope?.filesMissing ?? [], word: 'missing', tone: 'warn' }}
      />
      <FileChips
        label="Changed"
        paths={step.filesActual}
        flagged={{ paths: scope?.filesUnexpected ?? [], word: 'unexpected', tone: 'bad' }}
      />
      {calls.length > 1 && <Calls calls={calls} />}
    </article>
  );
});
