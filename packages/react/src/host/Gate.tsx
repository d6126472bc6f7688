import { FolderX, ShieldX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { describeFailure, needsToken } from '../client/failure.ts';
import { holdsRepository, type ServerFacts } from '../client/pulse.ts';
import { useConnection, useConnectionState } from '../client/use-connection.ts';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { NothingRecorded } from '../ui/NothingRecorded.tsx';
import { Empty, Failure, Loading } from '../ui/states.tsx';
import { Notice } from './Notice.tsx';
import type { HostProps } from './props.ts';
import { TokenGate } from './TokenGate.tsx';
import { hostHas } from './use-shared-connection.ts';

const REPOSITORIES_LISTED = 8;

interface Props extends HostProps {
  onToken?: (token: string) => void;
  children: ReactNode;
}

function NoSuchRepository({ facts, fixed }: { facts: ServerFacts; fixed: boolean }): ReactElement {
  const { view } = useNavigation().location;
  const others = facts.repositories.slice(0, REPOSITORIES_LISTED);
  return (
    <Empty icon={FolderX} title="No such repository">
      <p>
        The tenant <code>{facts.tenant}</code> has no records of <code>{facts.repository}</code>. Check the name, or run{' '}
        <code>throughline push</code> in a clone of it.{others.length > 0 && ' These have records:'}
      </p>
      {others.length > 0 && (
        <ul className="tl-panel tl-rows tl-others" aria-label="Repositories with records">
          {others.map((name) => (
            <li key={name}>{fixed ? name : <Link to={{ view, repository: name }}>{name}</Link>}</li>
          ))}
        </ul>
      )}
    </Empty>
  );
}

/** Shows its children once the server has answered, takes the token, and has the repository. Otherwise it says why not. */
export function Gate({ children, onToken, ...host }: Props): ReactElement {
  const { location } = useNavigation();
  const { check } = useConnection();
  const { facts, error } = useConnectionState();
  const given = hostHas(host);
  if (needsToken(error)) return <TokenGate refused={given.token} onToken={onToken} />;
  if (!facts && error?.response?.status === 403) {
    return (
      <Empty icon={ShieldX} title="Access is refused">
        <p>{describeFailure(error)}</p>
        {location.tenant && !given.tenant && (
          <Link to={{ view: location.view, tenant: undefined, repository: undefined }}>
            Open the token's own tenant
          </Link>
        )}
      </Empty>
    );
  }
  if (!facts) return error ? <Failure message={describeFailure(error)} retry={check} /> : <Loading />;

  const named = location.repository || (given.repository && !host.client) || facts.repositories.length > 0;
  const absence = named ? <NoSuchRepository facts={facts} fixed={given.repository} /> : <NothingRecorded />;
  return (
    <>
      {holdsRepository(facts) ? children : absence}
      <Notice />
    </>
  );
}
