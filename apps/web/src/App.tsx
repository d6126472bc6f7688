import {
  formatLocation,
  LineagePage,
  type NavigateOptions,
  parseLocation,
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
    // Where the address names no place, the page chooses its first view.
    const { repository: _repository, tenant: _tenant, ...place } = parseLocation(search);
    document.title = Object.keys(place).length > 0 ? `${titleOf(search)} · Throughline` : 'Throughline';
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
