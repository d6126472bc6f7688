import {
  formatLocation,
  LineagePage,
  type NavigateOptions,
  type ThroughlineLocation,
  titleOf,
} from '@throughline/react';
import { type ReactElement, useEffect, useState } from 'react';
import { useStored } from './use-stored.ts';

export function App(): ReactElement {
  const [search, setSearch] = useState(location.search);
  const [theme, setTheme] = useStored('localStorage', 'throughline.theme');
  const [token, setToken] = useStored('sessionStorage', 'throughline.token');

  useEffect(() => {
    const follow = () => setSearch(location.search);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  useEffect(() => {
    document.title = `${titleOf(search)} · Throughline`;
  }, [search]);

  function navigate(to: ThroughlineLocation, { replace }: NavigateOptions): void {
    history[replace ? 'replaceState' : 'pushState'](null, '', formatLocation(to));
    setSearch(location.search);
  }

  return (
    <LineagePage
      endpoint="graphql"
      headers={token ? { Authorization: `Bearer ${token}` } : undefined}
      onToken={setToken}
      theme={theme === 'light' || theme === 'dark' ? theme : 'system'}
      onTheme={setTheme}
      location={search}
      onNavigate={navigate}
      style={{ height: '100dvh' }}
      standalone
      captureScroll
    />
  );
}
