/** Scrolls our own pane to an element. `scrollIntoView` would scroll the host's page too. */
export function reveal(element: Element | null | undefined, where: 'nearest' | 'upper'): void {
  const pane = element?.closest('[data-scroll]');
  // A reader who has come back is where they left off, which may be far from what the location names.
  if (!element || !pane || pane.hasAttribute('data-restored')) return;
  const { top, bottom } = element.getBoundingClientRect();
  const frame = pane.getBoundingClientRect();
  if (top >= frame.top && bottom <= frame.bottom) return;
  if (where === 'upper') pane.scrollTop += top - frame.top - frame.height / 4;
  else pane.scrollTop += top < frame.top ? top - frame.top : bottom - frame.bottom;
}
