import { CircleCheck, Target } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAnswer } from '../client/use-answer.ts';
import { useNavigation } from '../location/navigation.ts';
import { FileChips } from '../traces/FileChips.tsx';
import { Segments } from '../ui/choices.tsx';
import { Figures } from '../ui/Figures.tsx';
import { formatNumber, formatShare } from '../ui/format.ts';
import { Section } from '../ui/Section.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty, Loaded } from '../ui/states.tsx';
import { DocumentTable } from './DocumentTable.tsx';
import { byDocument, CoverageQuery, type Matrix } from './rows.ts';

/** With more rows than this, the documents start closed, as a list to choose from. */
const OPEN_UP_TO = 80;

function Report({ matrix }: { matrix: Matrix }): ReactElement {
  const { location, go } = useNavigation();
  const mode = (['gaps', 'stale'] as const).find((name) => name === location.mode);
  const { totalCount, coveredCount, staleCount, unserved } = matrix;
  const rows = matrix.requirements.filter((row) => !mode || (mode === 'gaps' ? !row.covered : row.stale));
  const documents = byDocument(rows);
  const note = `of ${formatNumber(totalCount)}`;
  return (
    <Sheet>
      <div className="tl-heading">
        <h2>Which requirements have code and a test?</h2>
        {location.epic && <p className="tl-muted">In {location.epic}</p>}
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
              ['gaps', `Gaps ${formatNumber(totalCount - coveredCount)}`],
              ['stale', `Stale ${formatNumber(staleCount)}`],
            ]}
            onChange={(next) => go({ ...location, mode: next }, { replace: true })}
          />
        }
      >
        {rows.length === 0 && (
          <Empty
            icon={CircleCheck}
            title={mode === 'gaps' ? 'Every requirement has code and a test' : 'No link is stale'}
          />
        )}
        {documents.map(([path, own]) => (
          <DocumentTable
            key={`${mode} ${path}`}
            path={path}
            rows={own}
            startOpen={rows.length <= OPEN_UP_TO || documents.length === 1}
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
