import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Empty } from '../ui/states.tsx';

export function NoSuchTask({ id }: { id: string }): ReactElement {
  return (
    <Empty icon={SearchX} title="No such task">
      <p>
        Nothing is recorded for <code>{id}</code>. If its author shared it through git, run{' '}
        <code>throughline import</code> in this clone.
      </p>
    </Empty>
  );
}
