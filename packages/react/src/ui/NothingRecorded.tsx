import { Waypoints } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useConnectionState } from '../client/use-connection.ts';
import { Commands, Empty } from './states.tsx';

const HERE = {
  'throughline import': 'Read the sessions that your coding agents have already had here',
  'throughline init': 'Record new sessions as they happen',
  'throughline demo': 'Look around a sample project first',
};

const ELSEWHERE = {
  'throughline import': 'Read the sessions that your coding agents have had in that clone',
  'throughline push': 'Send them here. Set COT_SERVER_URL to this server, and COT_TOKEN to a token that can write',
};

export function NothingRecorded({
  title = 'Nothing is recorded yet',
  children,
}: {
  title?: string;
  children?: ReactNode;
}): ReactElement {
  const { facts } = useConnectionState();
  const team = facts !== null && (facts.needsToken || !facts.hasCheckout);
  return (
    <Empty icon={Waypoints} title={title}>
      {children}
      <p>
        {team ? 'Run these in a clone of your repository.' : 'Run one of these in your repository.'} The records show up
        here as they come.
      </p>
      <Commands commands={team ? ELSEWHERE : HERE} />
    </Empty>
  );
}
