import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { formatNumber, plural } from '../ui/format.ts';
import type { Item } from './fold.ts';
import type { Exploration } from './use-exploration.ts';

function countShown(item: Item | null): number {
  return item?.kind === 'artifact' ? item.items.reduce((sum, next) => sum + countShown(next), 1) : 0;
}

/** Says how much is on show and how much is not, and what the lines mean. */
export function StatusBar({ exploration }: { exploration: Exploration }): ReactElement {
  const { location } = useNavigation();
  const { graph, root, filteredOut, problem } = exploration;
  const shown = countShown(root);
  const folded = graph.size - filteredOut - shown;
  const beyond = [...graph.values()].reduce((sum, { hidden }) => sum + hidden.up + hidden.down, 0);
  return (
    <div className="tl-status">
      <span role="status">
        {plural(shown, 'artifact')}
        {folded > 0 && ` · ${formatNumber(folded)} folded`}
        {filteredOut > 0 && ` · ${formatNumber(filteredOut)} filtered out`}
        {beyond > 0 && ` · ${plural(beyond, 'link leads', 'links lead')} further`}
        {problem && ` · ${problem}`}
      </span>
      {folded > 0 && !location.mode && <Link to={{ ...location, mode: 'unfolded' }}>Unfold all</Link>}
      {location.mode === 'unfolded' && <Link to={{ ...location, mode: undefined }}>Fold big fans</Link>}
      <span className="tl-spacer" />
      {location.mode !== 'outline' && (
        <span className="tl-legend" aria-hidden="true">
          <i /> Link <i data-weak="" /> Weak <i data-stale="" /> Stale
        </span>
      )}
    </div>
  );
}
