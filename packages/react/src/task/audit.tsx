import { CircleCheck, CircleDashed, CircleX, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { formatName } from '../ui/format.ts';

export const GateFields = graphql(`
  fragment GateFields on GateResult { gateId status source detail invocation elapsedSeconds timestamp }
`);

export const FindingFields = graphql(`
  fragment FindingFields on Finding { code severity cause file line }
`);

export type Gate = ResultOf<typeof GateFields>;
type Finding = ResultOf<typeof FindingFields>;

const STATUSES = {
  PASS: { tone: 'good', icon: CircleCheck, word: 'Passed' },
  FAIL: { tone: 'bad', icon: CircleX, word: 'Failed' },
  FAULT: { tone: 'warn', icon: TriangleAlert, word: 'Could not run' },
  MISSING: { tone: 'plain', icon: CircleDashed, word: 'Not run' },
} as const;

const SLICE_GATES: Record<string, string> = { tdd: 'TDD', review: 'Review', mutation: 'Mutation', ci: 'CI' };

export const gateName = (id: string): string => (Object.hasOwn(SLICE_GATES, id) && SLICE_GATES[id]) || id;

/** A gate's result. With `named` it shows the gate's name, and the result only by icon and colour. */
export function GateBadge({ gate, named }: { gate: Gate; named?: boolean }): ReactElement {
  const { tone, icon: Icon, word } = STATUSES[gate.status];
  return (
    <Badge tone={tone} title={named ? `${word}${gate.detail ? `: ${gate.detail}` : ''}` : undefined}>
      <Icon size={12} />
      {named && gateName(gate.gateId)}
      <span className={named ? 'tl-unseen' : undefined}> {word}</span>
    </Badge>
  );
}

export function SliceState({ state }: { state: string }): ReactElement {
  const tone = state === 'merged' ? 'good' : state === 'escalated' ? 'bad' : 'plain';
  return <Badge tone={tone}>{formatName(state)}</Badge>;
}

const SEVERITIES: Record<Finding['severity'], Tone> = { VIOLATION: 'bad', GAP: 'warn', WARNING: 'plain' };

export function Findings({ findings }: { findings: Finding[] }): ReactElement {
  return (
    <ul className="tl-panel tl-rows">
      {findings.map(({ code, severity, cause, file, line }) => (
        <li key={[code, file, line, cause].join()} className="tl-entry">
          <div>
            <p className="tl-prose">{cause}</p>
            <p className="tl-meta">{line ? `${file}:${line}` : file}</p>
          </div>
          <Badge tone={SEVERITIES[severity]}>{formatName(severity)}</Badge>
        </li>
      ))}
    </ul>
  );
}
