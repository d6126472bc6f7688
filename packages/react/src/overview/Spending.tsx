import type { ReactElement, ReactNode } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { fullName } from '../lineage/artifact.ts';
import { Link } from '../location/Link.tsx';
import { formatCompact, formatName, formatNumber, plural } from '../ui/format.ts';
import { inline } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { SpendingQuery, type Tokens, type Work } from './queries.ts';
import { Meter } from './series.tsx';

const KINDS = ['input', 'output', 'cached'] as const;

interface TableProps {
  noun: 'goal' | 'requirement';
  rows: { id: string; name: ReactNode; tokens: Tokens }[];
  others: { restCount: number; rest: Tokens; unassigned: Tokens };
}

function Figure({ count }: { count: number | null }): ReactElement {
  if (count === null) return <span className="tl-muted">Unknown</span>;
  return <span title={formatNumber(count)}>{formatCompact(count)}</span>;
}

/** Each column has its own scale, since what is read from the cache dwarfs the rest. */
function TokenTable({ noun, rows, others: { restCount, rest, unassigned } }: TableProps): ReactElement {
  const most = (kind: keyof Tokens): number => Math.max(1, ...rows.map(({ tokens }) => tokens[kind] ?? 0));
  const remainders = [
    ...(restCount > 0 ? [{ name: plural(restCount, `more ${noun}`), tokens: rest }] : []),
    ...(KINDS.some((kind) => unassigned[kind]) ? [{ name: `No ${noun}`, tokens: unassigned }] : []),
  ];
  return (
    <div className="tl-panel">
      <table className="tl-table tl-breakdown tl-spending" aria-label={`Tokens by ${noun}`}>
        <thead>
          <tr>
            <th scope="col">{formatName(noun)}</th>
            {KINDS.map((kind) => (
              <th key={kind} scope="col">
                {formatName(kind)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, tokens }) => (
            <tr key={id}>
              <th scope="row">{name}</th>
              {KINDS.map((kind) => (
                <td key={kind}>
                  <Figure count={tokens[kind]} />
                  <Meter parts={[{ series: 'model', value: tokens[kind] ?? 0 }]} whole={most(kind)} />
                </td>
              ))}
            </tr>
          ))}
          {remainders.map(({ name, tokens }) => (
            <tr key={name} className="tl-muted">
              <th scope="row">{name}</th>
              {KINDS.map((kind) => (
                <td key={kind}>
                  <Figure count={tokens[kind]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

export function Spending({ since, work }: { since: string | null; work: Work }): ReactElement {
  const answer = useAnswer(SpendingQuery, { since }, { follow: 'live' });
  const { stepsWithoutInput } = work.activity;
  const hasRequirements = work.holdings.requirementCount > 0;
  return (
    <Section title="Where the tokens went">
      <Loaded answer={answer}>
        {({ stats: { tokensByGoal: goals, tokensByRequirement: requirements } }) => (
          <div className="tl-pair">
            <TokenTable
              noun="goal"
              others={goals}
              rows={goals.rows.map(({ goal: { id, title }, tokens }) => ({
                id,
                tokens,
                name: (
                  <Link to={{ view: 'goal', goal: id }} className="tl-quiet-link tl-clip" title={title}>
                    {inline(title)}
                  </Link>
                ),
              }))}
            />
            {hasRequirements && (
              <TokenTable
                noun="requirement"
                others={requirements}
                rows={requirements.rows.map(({ requirement, tokens }) => ({
                  id: requirement.id,
                  tokens,
                  name: (
                    <Link
                      to={{ view: 'lineage', artifact: requirement.id }}
                      className="tl-quiet-link tl-clip"
                      title={`${fullName(requirement)}\n${requirement.path}`}
                    >
                      {fullName(requirement)}
                    </Link>
                  ),
                }))}
              />
            )}
          </div>
        )}
      </Loaded>
      <p className="tl-meta">
        Input is what was read afresh, and cached what was read again.
        {hasRequirements && " A goal's tokens are shared evenly among the requirements that it served."}
        {stepsWithoutInput > 0 && ` For ${plural(stepsWithoutInput, 'step')}, input was not reported or not shared.`}
      </p>
    </Section>
  );
}
