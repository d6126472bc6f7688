import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { useIsServed } from '../client/use-connection.ts';
import { useKept } from '../location/use-kept.ts';
import { StepNumber } from '../traces/StepNumber.tsx';
import { plural } from '../ui/format.ts';
import { inline } from '../ui/Prose.tsx';
import { fingerprint } from '../ui/passage.ts';
import { Time } from '../ui/Time.tsx';
import { CommitMessage } from './CommitMessage.tsx';

export const ReasonFields = graphql(`
  fragment ReasonFields on Reason {
    text kind cutBefore cutAfter role speaker timestamp commit
    trace { id stepNumber }
  }
`);

export type Reason = ResultOf<typeof ReasonFields>;

const KINDS: Record<Reason['kind'], { name: string; meaning: string }> = {
  ASKED: { name: 'Asked', meaning: 'The request, or a later prompt that steered the work' },
  PROPOSED: { name: 'Proposed', meaning: 'From the reply or plan that the person accepted' },
  REJECTED: { name: 'Not chosen', meaning: 'An option that the person passed over' },
  PROMPTED_BY: { name: 'Led to it', meaning: 'A failing check, a review comment or a finding before the edit' },
  THOUGHT: { name: 'Thought', meaning: "The agent's thinking" },
  SAID: { name: 'Said', meaning: 'What the agent said as it worked' },
  REPORTED: { name: 'Reported', meaning: "The agent's closing summary" },
  DELEGATED: { name: 'Delegated', meaning: "A subagent's brief" },
  COMMITTED: { name: 'Committed', meaning: "The commit's message" },
};

const UNNAMED = { PERSON: 'the person', AGENT: 'the agent', TOOL: 'a check', COMMITTER: 'its author' };

function speakerOf({ role, speaker }: Reason): string {
  const [client, subagent] = role === 'AGENT' ? (speaker ?? '').split(':') : [];
  return subagent ? `a subagent of ${client}` : (speaker ?? UNNAMED[role]);
}

function Quotation({ reason }: { reason: Reason }): ReactElement {
  const { kind, text, trace, commit } = reason;
  const served = useIsServed();
  const quote = fingerprint(text);
  const [open, setOpen] = useKept(`commit ${quote}`, false);
  const committed = `commit ${commit?.slice(0, 7)}`;
  return (
    <li className="tl-reason" data-kind={kind}>
      <div className="tl-meta">
        <b title={KINDS[kind].meaning}>{KINDS[kind].name}</b>
        <span className="tl-clip">{speakerOf(reason)}</span>
        <Time at={reason.timestamp} show="day" />
        <StepNumber step={trace} quote={quote} />
        {commit && !served && <span>{committed}</span>}
        {commit && served && (
          <button type="button" className="tl-link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {committed}
          </button>
        )}
      </div>
      {open && commit ? (
        <CommitMessage sha={commit} quote={quote} />
      ) : (
        <blockquote>
          {reason.cutBefore && '…'}
          {inline(text)}
          {reason.cutAfter && '…'}
        </blockquote>
      )}
    </li>
  );
}

function Quotations({ reasons }: { reasons: readonly Reason[] }): ReactElement {
  return (
    <ol className="tl-reasons" aria-label="Reasons">
      {reasons.map((reason) => (
        <Quotation key={`${reason.trace?.id ?? reason.commit} ${reason.text}`} reason={reason} />
      ))}
    </ol>
  );
}

interface Props {
  reasons: readonly Reason[];
  /** The rest fold away. */
  shown?: number;
  /** A request that stands above them, and so needn't be quoted again. */
  request?: string | null;
}

/** As much of a request as is sure to be in sight before it is opened. */
const REQUEST_IN_SIGHT = 300;

/** Verbatim passages, best first. Each says who said it and where, and leads there. */
export function Reasons({ reasons, shown = Infinity, request }: Props): ReactElement | null {
  const inSight = request?.slice(0, REQUEST_IN_SIGHT);
  const fresh = reasons.filter(({ kind, text }) => !(kind === 'ASKED' && inSight?.includes(text)));
  if (fresh.length === 0) return null;
  const rest = fresh.length > shown + 1 ? fresh.slice(shown) : [];
  return (
    <>
      <Quotations reasons={fresh.slice(0, fresh.length - rest.length)} />
      {rest.length > 0 && (
        <details className="tl-folded">
          <summary>{plural(rest.length, 'more reason')}</summary>
          <Quotations reasons={rest} />
        </details>
      )}
    </>
  );
}
