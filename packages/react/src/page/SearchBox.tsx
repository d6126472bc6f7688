import { TextSearch } from 'lucide-react';
import { type ReactElement, type Ref, useEffect, useRef } from 'react';
import { type Choice, FindBox } from '../find/FindBox.tsx';
import { type Found, homeOf } from '../find/found.ts';
import type { ThroughlineLocation } from '../location/location.ts';
import { useNavigation } from '../location/navigation.ts';

/** `/`, or Ctrl or Command with K. Inside a host it listens only while the focus is in the page. */
function useShortcut(standalone: boolean): Ref<HTMLInputElement> {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const area = standalone ? document.documentElement : input.current?.closest<HTMLElement>('.tl-root');
    function onKeyDown(event: KeyboardEvent): void {
      const typing = event.target instanceof Element && event.target.closest('input, select, textarea');
      const withModifier = event.metaKey || event.ctrlKey;
      if (withModifier ? event.key !== 'k' || event.altKey : event.key !== '/' || typing) return;
      event.preventDefault();
      input.current?.focus();
      input.current?.click();
      input.current?.select();
    }
    area?.addEventListener('keydown', onKeyDown);
    return () => area?.removeEventListener('keydown', onKeyDown);
  }, [standalone]);
  return input;
}

/** Finds anything by name, or searches the steps. In a timeline that search keeps to its task, session or agent. */
export function SearchBox({ standalone = false }: { standalone?: boolean }): ReactElement {
  const { view, task, session, agent, epic, mode, q } = useNavigation().location;
  const within = view === 'traces' ? { task, session, agent, epic, mode } : {};

  function placeOf(found: Found, hasCheckout: boolean): ThroughlineLocation {
    const showsTasks = view === 'traces' || view === 'scope';
    return found.kind === 'TASK' && showsTasks ? { view, task: found.ref } : homeOf(found, hasCheckout);
  }

  function withSearch(choices: Choice[], text: string): Choice[] {
    if (!text) return choices;
    const label = (
      <span className="tl-found tl-found-search">
        <span>
          <TextSearch size={14} />
        </span>
        <span className="tl-clip">Search reasoning and prompts for “{text}”</span>
      </span>
    );
    const search: Choice = { id: 'search', to: { view: 'traces', ...within, q: text }, label };
    // Enter takes the first. Someone who is reading a search, or types quotes, wants another unless they name a thing in full.
    if (!q && !/["“]/.test(text)) return [...choices, search];
    return [...choices.filter(({ exact }) => exact), search, ...choices.filter(({ exact }) => !exact)];
  }

  return (
    <FindBox
      label="Find or search"
      value={q}
      suggested={['GOAL', 'TASK']}
      placeOf={placeOf}
      extend={withSearch}
      shortcut="/"
      inputRef={useShortcut(standalone)}
    />
  );
}
