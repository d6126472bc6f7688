import { Waypoints } from 'lucide-react';
import type { ReactElement } from 'react';
import { Commands, Empty } from './states.tsx';

export function NothingRecorded(): ReactElement {
  return (
    <Empty icon={Waypoints} title="Nothing is recorded yet">
      <p>Run one of these in your repository, then reload.</p>
      <Commands
        commands={{
          'throughline import': 'Read the sessions that your coding agents have already had here',
          'throughline init': 'Record new sessions as they happen',
          'throughline demo': 'Look around a sample project first',
        }}
      />
    </Empty>
  );
}
