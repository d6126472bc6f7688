import { Search } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useNavigation } from '../location/navigation.ts';

/** Searches the steps. In a timeline it keeps to that timeline's task, session or agent. */
export function SearchBox(): ReactElement {
  const { location, go } = useNavigation();
  const { view, task, session, agent, epic, mode, q = '' } = location;
  const [draft, setDraft] = useState({ of: q, text: q });
  if (draft.of !== q) setDraft({ of: q, text: q });
  const within = view === 'traces' ? { task, session, agent, epic } : {};
  return (
    <form
      className="tl-field"
      onSubmit={(event) => {
        event.preventDefault();
        go({ view: 'traces', ...within, q: draft.text.trim(), mode: view === 'traces' ? mode : undefined });
      }}
    >
      <Search size={14} />
      <input
        type="search"
        aria-label="Search reasoning and prompts"
        placeholder="Search reasoning and prompts"
        maxLength={1000}
        value={draft.text}
        onChange={(event) => setDraft({ of: q, text: event.target.value })}
      />
    </form>
  );
}
