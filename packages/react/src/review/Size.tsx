import type { ReactElement } from 'react';
import { formatNumber } from '../ui/format.ts';

export function Size({ added, removed }: { added: number; removed: number }): ReactElement {
  return (
    <span className="tl-size">
      <span data-tone="good">+{formatNumber(added)}</span> <span data-tone="bad">−{formatNumber(removed)}</span>
    </span>
  );
}
