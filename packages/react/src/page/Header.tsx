import { LogOut, Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactElement } from 'react';
import { holdsRepository } from '../client/pulse.ts';
import { useConnectionState } from '../client/use-connection.ts';
import { IconButton } from '../ui/IconButton.tsx';
import type { LineagePageProps } from './LineagePage.tsx';
import { SearchBox } from './SearchBox.tsx';
import { Tabs } from './Tabs.tsx';
import { Liveness, Whereabouts } from './Whereabouts.tsx';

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

export function Header(host: LineagePageProps): ReactElement {
  const { facts, error } = useConnectionState();
  // There is nothing to browse without a token, or without a repository.
  const locked = facts ? !holdsRepository(facts) : error !== undefined;
  const { theme = 'host', onTheme, onToken } = host;
  const Frame = host.standalone ? 'header' : 'div';
  return (
    <Frame className="tl-header">
      <div className="tl-header-top">
        <h1 className="tl-brand">
          <Mark /> {host.title ?? 'Forensic Traceability'}
        </h1>
        <Whereabouts {...host} />
        <span className="tl-spacer" />
        <Liveness />
        {!locked && <SearchBox standalone={host.standalone} />}
        {onTheme && (
          <IconButton icon={THEMES[theme].icon} label={`Theme: ${theme}`} onClick={() => onTheme(THEMES[theme].next)} />
        )}
        {onToken && facts?.needsToken && (
          <IconButton icon={LogOut} label="Forget the token" onClick={() => onToken(null)} />
        )}
      </div>
      {!locked && <Tabs />}
    </Frame>
  );
}
