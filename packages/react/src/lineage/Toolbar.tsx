import type { ReactElement, ReactNode } from 'react';
import { FindBox } from '../find/FindBox.tsx';
import type { ThroughlineLocation } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';
import { Segments, Select } from '../ui/choices.tsx';
import { formatName } from '../ui/format.ts';
import { STAGES } from './artifact.ts';
import type { Graph } from './graph.ts';

const options = (values: string[]) => [...new Set(values)].sort().map((value) => [value, value] as const);

function Filters({ graph }: { graph: Graph }): ReactElement {
  const { location, go } = useNavigation();
  const refine = (change: ThroughlineLocation) => go({ ...location, ...change }, { replace: true });
  const artifacts = [...graph.values()].map(({ artifact }) => artifact);
  const types = STAGES.filter((stage) => artifacts.some(({ type }) => type === stage));
  const agents = options(artifacts.flatMap(({ agentIds }) => agentIds));
  const epics = options(artifacts.flatMap(({ epicIds }) => epicIds));
  return (
    <>
      <Select
        label="Type"
        value={location.type}
        options={[['', 'All types'], ...types.map((type) => [type.toLowerCase(), formatName(type)] as const)]}
        onChange={(type) => refine({ type })}
      />
      <Select
        label="Agent"
        value={location.agent}
        options={[['', 'All agents'], ...agents]}
        onChange={(agent) => refine({ agent })}
      />
      {(epics.length > 0 || location.epic) && (
        <Select
          label="Epic"
          value={location.epic}
          options={[['', 'All epics'], ...epics]}
          onChange={(epic) => refine({ epic })}
        />
      )}
      <span className="tl-spacer" />
      <Segments
        label="Show as"
        value={location.mode === 'outline' ? 'outline' : undefined}
        options={[
          ['', 'Graph'],
          ['outline', 'Outline'],
        ]}
        onChange={(mode) => refine({ mode })}
      />
    </>
  );
}

export function Toolbar({ graph, children }: { graph?: Graph; children?: ReactNode }): ReactElement {
  const { location } = useNavigation();
  const mode = location.mode === 'outline' ? location.mode : undefined;
  return (
    <div className="tl-toolbar">
      <FindBox
        label="Find by path, id or title"
        kinds={['REQUIREMENT', 'FILE', 'GOAL', 'SECTION']}
        suggested={['REQUIREMENT', 'GOAL']}
        placeOf={({ artifact }) => artifact && { view: 'lineage', artifact: artifact.id, mode }}
      />
      {graph && <Filters graph={graph} />}
      {children}
    </div>
  );
}
