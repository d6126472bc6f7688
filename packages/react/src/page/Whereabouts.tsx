import type { ReactElement } from 'react';
import { holdsRepository } from '../client/pulse.ts';
import { useConnectionState } from '../client/use-connection.ts';
import type { HostProps } from '../host/props.ts';
import { hostHas } from '../host/use-shared-connection.ts';
import { useNavigation } from '../location/navigation.ts';
import { Select } from '../ui/choices.tsx';

const LONG_NAME = 18;

interface ChoiceProps {
  label: string;
  value: string;
  names: string[];
  onChange: (name: string | undefined) => void;
}

function Choice({ label, value, names, onChange }: ChoiceProps): ReactElement {
  if (names.every((name) => name === value)) return <span title={label}>{value}</span>;
  return <Select label={label} value={value} options={names.map((name) => [name, name])} onChange={onChange} />;
}

/** The tenant and the repository, in full. The server names only what the token may read. */
export function Whereabouts(host: HostProps): ReactElement | null {
  const { location, go } = useNavigation();
  const { facts } = useConnectionState();
  if (!facts) return null;
  const { view } = location;
  const { tenant, tenants, repository, repositories } = facts;
  const given = hostHas(host);
  const showsTenant = facts.needsToken || tenant !== 'default' || tenants.some((name) => name !== tenant);
  return (
    <div className="tl-whereabouts" data-long={showsTenant || repository.length > LONG_NAME || undefined}>
      {showsTenant && (
        <div>
          <span className="tl-label">Tenant</span>
          <Choice
            label="Tenant"
            value={tenant}
            names={given.tenant ? [] : tenants}
            onChange={(name) => go({ view, tenant: name, repository: undefined })}
          />
        </div>
      )}
      {(holdsRepository(facts) || repositories.length > 0) && (
        <div>
          <Choice
            label="Repository"
            value={repository}
            names={given.repository ? [] : repositories}
            onChange={(name) => go({ view, repository: name })}
          />
        </div>
      )}
    </div>
  );
}

/** A word on the connection. The notice below the view says the rest, and is the one that is announced. */
export function Liveness(): ReactElement | null {
  const { facts, error, brokenStreams } = useConnectionState();
  const live = !error && brokenStreams === 0;
  return (
    facts && (
      <span className="tl-live" data-tone={live ? 'good' : 'warn'}>
        {live ? 'Live' : 'Offline'}
      </span>
    )
  );
}
