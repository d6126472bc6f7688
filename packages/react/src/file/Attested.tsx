import { Bot } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { plural, shortId } from '../ui/format.ts';

export const AttestedFields = graphql(`
  fragment AttestedFields on AttestedShare {
    lines
    attestation { source agent model sessionId person url mixed }
  }
`);

type Share = ResultOf<typeof AttestedFields>;

const SOURCES = { GIT_AI: "git-ai's note", AGENT_TRACE: 'Agent Trace record' };
const SHOWN = 3;

/** Who other tools say wrote a line, or with `counted` how much of a file. */
export function Attested({ shares, counted }: { shares: Share[]; counted: boolean }): ReactElement {
  const rest = shares.slice(SHOWN);
  const restLines = rest.reduce((sum, { lines }) => sum + lines, 0);
  return (
    <>
      {shares
        .slice(0, SHOWN)
        .map(({ lines, attestation: { source, agent, model, sessionId, person, url, mixed } }, i) => (
          <div key={i} className="tl-meta">
            <span className="tl-agent">
              <Bot size={13} />
              {agent ?? 'An unnamed agent'}
              {mixed && ' and a person'}
            </span>
            {counted && <span>{plural(lines, 'line')}</span>}
            {model && <span>{model}</span>}
            {person && <span>for {person}</span>}
            {sessionId && <span title={sessionId}>Session {shortId(sessionId)}</span>}
            <span>{SOURCES[source]}</span>
            {url && (
              <a href={url} target="_blank" rel="noreferrer noopener">
                Conversation
              </a>
            )}
          </div>
        ))}
      {rest.length > 0 && (
        <p className="tl-muted">
          And {plural(restLines, 'line')} of {plural(rest.length, 'more session')}.
        </p>
      )}
    </>
  );
}
