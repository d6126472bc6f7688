import type { ReactElement } from 'react';
import { StepNumber } from '../traces/StepNumber.tsx';
import { Badge, type Tone } from '../ui/Badge.tsx';
import { formatName } from '../ui/format.ts';
import { inline } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { Time } from '../ui/Time.tsx';
import type { Group, Note } from './query.ts';

const KINDS: Partial<Record<Note['kind'], { name: string; tone: Tone }>> = {
  TESTS_FAILED: { name: 'Tests failed', tone: 'bad' },
  TEST_WEAKENED: { name: 'Test weakened', tone: 'bad' },
  TOLD_NOT_TO: { name: 'Told not to', tone: 'bad' },
  NO_TESTS: { name: 'No test run', tone: 'warn' },
};

function NoteBadge({ kind }: Pick<Note, 'kind'>): ReactElement {
  const { name, tone } = KINDS[kind] ?? { name: formatName(kind), tone: 'warn' };
  return <Badge tone={tone}>{name}</Badge>;
}

/** One badge for each kind among some notes. */
export function NoteBadges({ notes }: { notes: Note[] }): ReactElement[] {
  return [...new Set(notes.map(({ kind }) => kind))].map((kind) => <NoteBadge key={kind} kind={kind} />);
}

function Facts({ facts }: { facts: Note['evidence'] }): ReactElement {
  return (
    <ul>
      {facts.map(({ label, quote, path, line, timestamp, trace }, i) => (
        <li key={i} className="tl-meta">
          <span>{label}</span>
          {path && <code>{line ? `${path}:${line}` : path}</code>}
          {quote && <q>{inline(quote)}</q>}
          {timestamp && <Time at={timestamp} />}
          <StepNumber step={trace} />
        </li>
      ))}
    </ul>
  );
}

const FACTS_SHOWN = 4;

/** What a reviewer would want first, each with what it rests on. */
export function Notes({ notes, groups }: { notes: Note[]; groups: Group[] }): ReactElement {
  return (
    <Section title="Notes" count={notes.length}>
      <ul className="tl-panel tl-rows" aria-label="Notes">
        {notes.length === 0 && <li className="tl-muted">The records give no cause for a note.</li>}
        {notes.map(({ kind, text, groupId, evidence, trace }, i) => {
          const group = groups.length > 1 ? groups.find(({ id }) => id === groupId) : undefined;
          const rest = evidence.slice(FACTS_SHOWN);
          return (
            <li key={i} className="tl-note">
              <NoteBadge kind={kind} />
              <div>
                <p>
                  {inline(text)} {group && <span className="tl-muted">In “{group.title}”.</span>}{' '}
                  {!evidence.some((fact) => fact.trace?.id === trace?.id) && <StepNumber step={trace} />}
                </p>
                <Facts facts={evidence.slice(0, FACTS_SHOWN)} />
                {rest.length > 0 && (
                  <details className="tl-folded">
                    <summary>{rest.length} more</summary>
                    <Facts facts={rest} />
                  </details>
                )}
              </div>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}
