import {
  CircleCheck,
  CircleX,
  FlaskConicalOff,
  Hand,
  History,
  type LucideIcon,
  Scale,
  ShieldAlert,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { useUntilDone } from '../client/use-until-done.ts';
import { Link } from '../location/Link.tsx';
import type { ThroughlineLocation } from '../location/location.ts';
import type { Tone } from '../ui/Badge.tsx';
import { formatNumber, plural } from '../ui/format.ts';
import { inline } from '../ui/Prose.tsx';
import { Section } from '../ui/Section.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import { AttentionQuery, type Concern } from './queries.ts';

const KINDS: Record<Concern['kind'], { icon: LucideIcon; tone: Tone; all: ThroughlineLocation | null }> = {
  WAITING: { icon: Hand, tone: 'bad', all: { view: 'pipeline' } },
  DISPUTED: { icon: Scale, tone: 'bad', all: null },
  TESTS_FAILED: { icon: CircleX, tone: 'bad', all: null },
  STRAYED: { icon: ShieldAlert, tone: 'warn', all: { view: 'scope' } },
  STALE: { icon: History, tone: 'warn', all: { view: 'coverage', mode: 'stale' } },
  UNTESTED: { icon: FlaskConicalOff, tone: 'plain', all: { view: 'coverage', mode: 'untested' } },
};

function placeOf(
  { traceId, taskId, requirementId }: Concern['examples'][number],
  { kind }: Concern,
): ThroughlineLocation | null {
  if (traceId) return { view: 'traces', trace: traceId };
  if (taskId) return { view: kind === 'STRAYED' ? 'scope' : 'task', task: taskId };
  return requirementId ? { view: 'lineage', artifact: requirementId } : KINDS[kind].all;
}

function ConcernRow({ concern }: { concern: Concern }): ReactElement {
  const { icon: Icon, tone, all } = KINDS[concern.kind];
  const { examples } = concern;
  const hidden = concern.count - examples.length;
  return (
    <li className="tl-panel tl-concern" data-tone={tone}>
      <Icon size={16} />
      <div className="tl-stack">
        <h4>
          {all ? (
            <Link to={all} className="tl-quiet-link">
              {concern.text}
            </Link>
          ) : (
            concern.text
          )}
        </h4>
        <ul className="tl-stack">
          {examples.map((example, i) => {
            const [to, title] = [placeOf(example, concern), inline(example.title)];
            return (
              <li key={i}>
                {to ? (
                  <Link to={to} className="tl-quiet-link tl-clip" title={example.title}>
                    {title}
                  </Link>
                ) : (
                  title
                )}
                <p className="tl-meta">
                  {example.at && <Time at={example.at} show="day" />}
                  {example.detail && (
                    <span className="tl-clip" title={example.detail}>
                      {example.detail}
                    </span>
                  )}
                </p>
              </li>
            );
          })}
        </ul>
        {hidden > 0 && (
          <p className="tl-meta">
            {all ? <Link to={all}>{formatNumber(hidden)} more</Link> : `${formatNumber(hidden)} earlier`}
          </p>
        )}
      </div>
    </li>
  );
}

export function Attention({ since }: { since: string | null }): ReactElement {
  const answer = useAnswer(AttentionQuery, { since }, { follow: 'live' });
  useUntilDone(answer, answer.data?.stats.attention.pendingTaskCount);
  return (
    <Section title="Needs attention">
      <Loaded answer={answer}>
        {({
          stats: {
            attention: { concerns, pendingTaskCount },
          },
        }) => (
          <ul className="tl-concerns">
            {concerns.map((concern) => (
              <ConcernRow key={concern.kind} concern={concern} />
            ))}
            {pendingTaskCount > 0 && (
              <li className="tl-panel tl-concern tl-muted">
                Checking the scope of {plural(pendingTaskCount, 'more task')}…
              </li>
            )}
            {concerns.length + pendingTaskCount === 0 && (
              <li className="tl-panel tl-concern" data-tone="good">
                <CircleCheck size={16} />
                <div>
                  <h4>Nothing needs you</h4>
                  <p className="tl-muted">
                    No task strayed or ended on a failed test run, no requirement is stale or untested, and nothing
                    waits for a person.
                  </p>
                </div>
              </li>
            )}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
