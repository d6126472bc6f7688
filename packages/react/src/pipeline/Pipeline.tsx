import { Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { Findings, gateName } from '../task/audit.tsx';
import { BarChart } from '../ui/BarChart.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatDuration, formatNumber, formatShare } from '../ui/format.ts';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Commands, Empty, Loaded } from '../ui/states.tsx';
import { PipelineQuery, type Trail } from './query.ts';
import { Slices } from './Slices.tsx';
import { Waiting } from './Waiting.tsx';

function Trends({ trend }: Trail): ReactElement {
  const daily = (value: (day: Trail['trend'][number]) => number | null) =>
    trend.map((day) => ({ label: day.date, value: value(day) }));
  return (
    <Section title="Trends, by day">
      <div className="tl-trends">
        <BarChart title="Slices merged" bars={daily((day) => day.slicesCompleted)} format={formatNumber} />
        <BarChart title="TDD cycles" bars={daily((day) => day.totalTddCycles)} format={formatNumber} />
        <BarChart title="Rework attempts" bars={daily((day) => day.totalReworkAttempts)} format={formatNumber} />
        <BarChart
          title="Time per merged slice"
          bars={daily((day) => day.averageSliceDurationSeconds)}
          format={(seconds) => formatDuration(seconds * 1000)}
        />
        {(['tdd', 'review', 'mutation', 'ci'] as const).map((gate) => (
          <BarChart
            key={gate}
            title={`${gateName(gate)} pass rate`}
            bars={daily((day) => day.gatePassRates[gate])}
            format={formatShare}
            top={1}
          />
        ))}
      </div>
    </Section>
  );
}

function Report({ trail }: { trail: Trail }): ReactElement {
  const count = (...states: string[]) => trail.slices.filter(({ state }) => states.includes(state)).length;
  return (
    <Sheet>
      <div className="tl-heading">
        <h2>What has the pipeline built, and what does it need?</h2>
        {trail.autonomyLevel && <p className="tl-muted">Autonomy level: {trail.autonomyLevel}</p>}
      </div>
      <Figures
        figures={[
          { name: 'Merged', value: formatNumber(count('merged')) },
          { name: 'Escalated', value: formatNumber(count('escalated')), tone: count('escalated') ? 'bad' : undefined },
          { name: 'Active', value: formatNumber(count('active')) },
          { name: 'All slices', value: formatNumber(trail.slices.length) },
        ]}
      />
      <Waiting {...trail} />
      {trail.slices.length > 0 && <Slices {...trail} />}
      {trail.findings.length > 0 && (
        <Section title="Findings on the trail" count={trail.findings.length}>
          <Findings findings={trail.findings} />
        </Section>
      )}
      {trail.trend.length > 0 && <Trends {...trail} />}
    </Sheet>
  );
}

export function Pipeline(): ReactElement {
  return (
    <Loaded answer={useAnswer(PipelineQuery, {})}>
      {({ pipeline }) =>
        [pipeline.slices, pipeline.escalations, pipeline.retrospectives, pipeline.findings].some(
          ({ length }) => length,
        ) ? (
          <Report trail={pipeline} />
        ) : (
          <Empty icon={Workflow} title="No pipeline trail is recorded">
            <p>
              This view is for repositories whose agents keep an audit trail in <code>.factory</code>.
            </p>
            <Commands commands={{ 'throughline import': 'Finds the trail and reads it' }} />
          </Empty>
        )
      }
    </Loaded>
  );
}
