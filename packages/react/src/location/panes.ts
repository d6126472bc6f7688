import type { Scroll } from './memory.ts';

/** Elements by a name that is the same when the view is drawn again. */
function named<Found extends Element>(
  elements: Iterable<Found>,
  nameOf: (element: Found) => string,
): Map<string, Found> {
  const counts = new Map<string, number>();
  const found = new Map<string, Found>();
  for (const element of elements) {
    const name = nameOf(element);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    found.set(`${name} ${counts.get(name)}`, element);
  }
  return found;
}

export function panesIn(frame: Element): Map<string, Element> {
  return named(frame.querySelectorAll('[data-scroll]:not([role="listbox"])'), (pane) => pane.className);
}

export function foldsIn(frame: Element): Map<string, HTMLDetailsElement> {
  return named(
    frame.querySelectorAll('details'),
    (fold) => `${fold.closest<HTMLElement>('[data-place]')?.dataset.place} ${fold.firstElementChild?.textContent}`,
  );
}

const marksIn = (pane: Element): HTMLElement[] => [...pane.querySelectorAll<HTMLElement>('[data-place]')];
const offsetIn = (pane: Element, mark: Element): number =>
  mark.getBoundingClientRect().top - pane.getBoundingClientRect().top;

export function scrollOf(pane: Element): Scroll {
  const top = pane.scrollTop;
  const mark = top > 0 ? marksIn(pane).find((each) => offsetIn(pane, each) + each.offsetHeight > 0) : undefined;
  return { top, mark: mark ? { id: mark.dataset.place ?? '', offset: offsetIn(pane, mark) } : null };
}

/** Goes by the mark where it can, since steps may have come in above it. False where the pane is still too short. */
export function scrollBack(pane: Element, { top, mark }: Scroll): boolean {
  const element = mark && marksIn(pane).find(({ dataset }) => dataset.place === mark.id);
  const wanted = element ? pane.scrollTop + offsetIn(pane, element) - mark.offset : top;
  pane.scrollTop = wanted;
  return Math.abs(pane.scrollTop - wanted) < 1 && (!mark || Boolean(element));
}
