import { LogOut, Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { VIEWS } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';
import { useTabLocation } from '../location/trail.tsx';
import { Select } from '../ui/choices.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import type { LineagePageProps } from './LineagePage.tsx';
import { SearchBox } from './SearchBox.tsx';
import type { ServerFacts } from './server-facts.ts';
import { TABS } from './views.ts';

const THEMES = {
  host: { icon: SunMoon, next: 'light' },
  system: { icon: SunMoon, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

function Mark(): ReactElement {
  return (
    <svg width="20" height="20" viewBox="0 0 24 24" fill="currentColor" aria-hidden="true">
      <path d="M4 19c9 0 7-14 16-14" fill="none" stroke="currentColor" strokeWidth="2" />
      <circle cx="4" cy="19" r="3" />
      <circle cx="12" cy="12" r="3" />
      <circle cx="20" cy="5" r="3" />
    </svg>
  );
}

function Repository({ facts, fixed }: { facts: ServerFacts; fixed: boolean }): ReactElement {
  const { location, go } = useNavigation();
  const { repository } = facts.server;
  if (fixed || facts.repositories.every((name) => name === repository)) {
    return <span className="tl-repository tl-clip">{repository}</span>;
  }
  return (
    <Select
      label="Repository"
      value={repository}
      options={facts.repositories.map((name) => [name, name])}
      onChange={(name) => go({ view: location.view, repository: name })}
    />
  );
}

interface Props extends LineagePageProps {
  facts: ServerFacts | undefined;
  /** The server wants a token, so there is nothing to browse. */
  locked: boolean;
}

export function Header({ facts, locked, ...host }: Props): ReactElement {
  const { location } = useNavigation();
  const { theme = 'host', onTheme, onToken } = host;
  const Frame = host.standalone ? 'header' : 'div';
  const tabLocation = useTabLocation();
  return (
    <Frame className="tl-header">
      <div className="tl-header-top">
        <h1 className="tl-brand">
          <Mark /> {host.title ?? 'Forensic Traceability'}
        </h1>
        {facts && <Repository facts={facts} fixed={Boolean(host.client)} />}
        <span className="tl-spacer" />
        {!locked && <SearchBox standalone={host.standalone} />}
        {onTheme && (
          <IconButton icon={THEMES[theme].icon} label={`Theme: ${theme}`} onClick={() => onTheme(THEMES[theme].next)} />
        )}
        {onToken && facts?.server.needsToken && (
          <IconButton icon={LogOut} label="Forget the token" onClick={() => onToken(null)} />
        )}
      </div>
      {!locked && (
        <nav className="tl-tabs" aria-label="Views">
          {VIEWS.map((view) => {
            const { name, icon: Icon } = TABS[view];
            return (
              <Link
                key={view}
                to={tabLocation(view)}
                className="tl-tab"
                aria-current={view === location.view ? 'page' : undefined}
              >
                <Icon size={14} /> {name}
              </Link>
            );
          })}
        </nav>
      )}
    </Frame>
  );
}
