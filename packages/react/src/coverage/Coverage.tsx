import { CircleCheck, Target } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { useNavigation } from '../location/navigation.ts';
import { FileChips } from '../traces/FileChips.tsx';
import { Segments, Select } from '../ui/choices.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatNumber, formatShare } from '../ui/format.ts';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { FeaturePanel } from './FeaturePanel.tsx';
import { byFeature, CoverageQuery, FILTERS, type Matrix } from './rows.ts';
import { STATES } from './states.ts';

/** With more rows than this, the features start closed, as a summary to choose from. */
const OPEN_UP_TO = 40;

function Report({ matrix }: { matrix: Matrix }): ReactElement {
  const { location, go } = useNavigation();
  const filter = FILTERS.get(location.mode ?? '');
  const mode = filter && location.mode;
  const { totalCount, coveredCount, staleCount, unserved, requirements, allFeatures } = matrix;
  const rows = filter ? requirements.filter(filter.keeps) : requirements;
  const features = byFeature(matrix.features, rows);
  const note = `of ${formatNumber(totalCount)}`;
  return (
    <Sheet>
      <div className="tl-section-head tl-coverage-head">
        <div className="tl-heading">
          <h2>Which requirements have code and a test?</h2>
        </div>
        {(allFeatures.length > 1 || location.epic) && (
          <Select
            label="Feature"
            value={location.epic}
            options={[['', 'All features'], ...allFeatures.map(({ id, name }) => [id, name] as const)]}
            onChange={(epic) => go({ ...location, epic, selected: undefined })}
          />
        )}
      </div>
      <Figures
        figures={[
          {
            name: 'Covered',
            value: formatShare(coveredCount / totalCount),
            note: `${formatNumber(coveredCount)} ${note}`,
          },
          { name: 'With a design', value: formatNumber(matrix.withDesignCount), note },
          { name: 'With code', value: formatNumber(matrix.withCodeCount), note },
          { name: 'With a test', value: formatNumber(matrix.withTestCount), note },
          { name: 'Stale', value: formatNumber(staleCount), tone: staleCount ? 'warn' : undefined },
        ]}
      />
      <Section
        title="Requirements"
        count={rows.length}
        action={
          <Segments
            label="Which requirements"
            value={mode}
            options={[
              ['', 'All'],
              ...[...FILTERS].map(
                ([value, { name, keeps }]) =>
                  [value, `${name} ${formatNumber(requirements.filter(keeps).length)}`] as const,
              ),
            ]}
            onChange={(next) => go({ ...location, mode: next }, { replace: true })}
          />
        }
      >
        <ul className="tl-states" aria-label="States">
          {matrix.states
            .filter(({ count }) => count > 0)
            .map(({ state, count }) => (
              <li key={state}>
                <i data-state={state} />
                <b>
                  {formatNumber(count)} {STATES[state].name.toLowerCase()}
                </b>
                <span className="tl-meta">{STATES[state].meaning}</span>
              </li>
            ))}
        </ul>
        {filter && rows.length === 0 && <Empty icon={CircleCheck} title={filter.none} />}
        {features.map(([summary, own]) => (
          <FeaturePanel
            key={`${mode} ${summary.feature.id}`}
            summary={summary}
            rows={own}
            startOpen={rows.length <= OPEN_UP_TO || features.length === 1}
          />
        ))}
        {staleCount > 0 && (
          <p className="tl-meta">Stale: the requirement's text changed after the file was last touched or confirmed.</p>
        )}
      </Section>
      {unserved.length > 0 && (
        <Section title="Written by agents, and serving no requirement" count={unserved.length}>
          <div className="tl-panel">
            <FileChips paths={unserved.flatMap(({ path }) => path ?? [])} />
          </div>
        </Section>
      )}
    </Sheet>
  );
}

export function Coverage(): ReactElement {
  const answer = useAnswer(CoverageQuery, { epicId: useNavigation().location.epic });
  return (
    <Loaded answer={answer}>
      {({ coverage, conventions }) =>
        coverage.totalCount > 0 ? (
          <Report matrix={coverage} />
        ) : (
          <Empty icon={Target} title="No requirements were found">
            <p>
              Start a heading in <code>docs/prd.md</code> with an id, and cite that id in a prompt, a commit or a test.
              These are read as they are: {conventions.join(', ')}.
            </p>
            <pre className="tl-panel">{'## US-01 Export a report\nA reader can save any report as CSV.'}</pre>
          </Empty>
        )
      }
    </Loaded>
  );
}
