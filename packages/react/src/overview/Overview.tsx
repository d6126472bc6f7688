import type { ReactElement } from 'react';
import { CHECKOUT_POLL_MS } from '../client/pace.ts';
import { useAnswer } from '../client/use-answer.ts';
import { useUntilDone } from '../client/use-until-done.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { Segments } from '../ui/choices.tsx';
import { type Figure, Figures } from '../ui/Figures.tsx';
import { formatCompact, formatNumber, plural } from '../ui/format.ts';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Loaded } from '../ui/states.tsx';
import { Time } from '../ui/Time.tsx';
import { Activity } from './Activity.tsx';
import { Attention } from './Attention.tsx';
import { PERIODS, usePeriod } from './periods.ts';
import { type Lines, LinesQuery, type Work, WorkQuery } from './queries.ts';
import { RecentGoals } from './RecentGoals.tsx';
import { Spending } from './Spending.tsx';
import { seriesFor } from './series.tsx';
import { shareOf, TodaysLines } from './TodaysLines.tsx';

/** A goal stops being active with no record to tell of it. */
const STATE_POLL_MS = 120_000;

function headlines({ activity }: Work, lines: Lines | null | undefined): Figure[] {
  const { goalCount, sessionCount, stepCount, fileCount, changeCount, tokens } = activity;
  const figures: Figure[] = [
    { name: 'Goals', value: formatNumber(goalCount) },
    {
      name: 'Steps',
      value: formatNumber(stepCount),
      note: sessionCount ? `in ${plural(sessionCount, 'session')}` : undefined,
    },
    { name: 'Files changed', value: formatNumber(fileCount), note: `in ${plural(changeCount, 'edit')}` },
    {
      name: 'Output tokens',
      value: tokens.output === null ? (stepCount ? 'Unknown' : '0') : formatCompact(tokens.output),
    },
  ];
  if (lines === null) return figures;
  const share = lines && {
    value: shareOf(lines.written + lines.attested, lines.total),
    note: lines.pending
      ? 'of lines, so far'
      : lines.attested
        ? `${shareOf(lines.attested, lines.total)} attested`
        : `of ${formatCompact(lines.total)} lines`,
  };
  return [...figures, { name: 'Traced to agents', value: '…', ...share }];
}

function Report({ work, since }: { work: Work; since: string | null }): ReactElement {
  const answer = useAnswer(LinesQuery, {}, { follow: 'live', pollMs: CHECKOUT_POLL_MS });
  const lines = answer.data?.stats.lines;
  useUntilDone(answer, lines?.pendingFileCount);
  const { activity } = work;
  const seriesOf = seriesFor([
    ...activity.agents.map(({ agent }) => agent),
    ...(lines?.byAgent ?? []).map(({ name }) => name),
  ]);
  return (
    <>
      <Figures figures={headlines(work, lines)} />
      <Attention since={since} />
      {activity.stepCount > 0 && (
        <div className="tl-pair">
          <RecentGoals goals={work.recentGoals} agents={activity.agents.map(({ agent }) => agent)} />
          <Activity activity={activity} since={since} seriesOf={seriesOf} />
        </div>
      )}
      <Section title="Who wrote the lines that exist today">
        <Loaded answer={answer}>
          {() =>
            lines ? (
              <TodaysLines lines={lines} seriesOf={seriesOf} />
            ) : (
              <p className="tl-panel tl-muted">
                This server has no checkout of the repository, and source code is never stored. Run{' '}
                <code>throughline stats</code> in a clone.
              </p>
            )
          }
        </Loaded>
      </Section>
      {Object.values(activity.tokens).some((count) => typeof count === 'number') && (
        <Spending since={since} work={work} />
      )}
    </>
  );
}

function Span({ work, since }: { work: Work; since: string | null }): ReactElement {
  const { firstStepAt, lastStepAt } = work.activity;
  if (!firstStepAt || !lastStepAt) return <>No step is recorded{since && ' in this period'}.</>;
  return (
    <>
      From <Time at={firstStepAt} show="day" /> to the last step, on <Time at={lastStepAt} />
    </>
  );
}

function NoHistory({ requirements }: { requirements: number }): ReactElement {
  if (requirements === 0) return <NothingRecorded />;
  return (
    <NothingRecorded title="No agent work is recorded yet">
      <p>
        The documents define <Link to={{ view: 'coverage' }}>{plural(requirements, 'requirement')}</Link>. Record the
        agents' sessions to see who met them, and why.
      </p>
    </NothingRecorded>
  );
}

export function Overview(): ReactElement {
  const { go } = useNavigation();
  const { mode, since } = usePeriod();
  const answer = useAnswer(WorkQuery, { since }, { follow: 'live', pollMs: STATE_POLL_MS });
  const work = answer.data && { ...answer.data.stats, holdings: answer.data.holdings };
  if (work && !work.holdings.hasSteps && !work.holdings.hasChanges && !work.holdings.hasAttestations)
    return <NoHistory requirements={work.holdings.requirementCount} />;
  return (
    <Sheet className="tl-overview">
      <div className="tl-overview-head">
        <div className="tl-heading">
          <h2>What have the agents been doing?</h2>
          <p className="tl-muted">{work ? <Span work={work} since={since} /> : '\u00a0'}</p>
        </div>
        <Segments
          label="Period"
          value={mode}
          options={[...PERIODS]}
          onChange={(next) => go({ view: 'overview', mode: next })}
        />
      </div>
      <Loaded answer={answer}>{() => work && <Report work={work} since={since} />}</Loaded>
    </Sheet>
  );
}
