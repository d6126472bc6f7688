import type { ReactElement, ReactNode } from 'react';

/** A scrolling column of sections. */
export function Sheet({ className = '', children }: { className?: string; children: ReactNode }): ReactElement {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can only scroll what it can focus
    <div className="tl-sheet" data-scroll="" tabIndex={0}>
      <div className={`tl-sheet-body ${className}`}>{children}</div>
    </div>
  );
}
