import type { ThroughlineLocation } from './location.ts';
import { memoryOf, recall } from './memory.ts';
import { foldsIn, panesIn, scrollBack, scrollOf } from './panes.ts';

const INPUTS = ['wheel', 'pointerdown', 'touchstart', 'keydown'];

/** Where the focus goes when the link that had it is gone, best first. */
const FOCUS_TARGETS = ['[role="treeitem"][tabindex="0"]', '[data-scroll][tabindex]'];

export interface Visit {
  /** Starts to put things back as they were left. It goes on while the view loads, until the reader does anything. */
  arrive: (frame: Element) => void;
  /** Notes how things stand. Call it before the view changes. */
  leave: () => void;
}

/** One stay at a location. */
export function visit(location: ThroughlineLocation, hadFocus: boolean): Visit {
  const scrolls = new Map(recall(location)?.scrolls);
  const folds = new Map(recall(location)?.folds);
  let stop: (() => void) | undefined;
  let left = false;
  let arrivedIn: Element | undefined;

  function restore(frame: Element): void {
    for (const [name, fold] of folds.size > 0 ? foldsIn(frame) : []) {
      fold.open = folds.get(name) ?? fold.open;
      folds.delete(name);
    }
    for (const [name, pane] of scrolls.size > 0 ? panesIn(frame) : []) {
      const scroll = scrolls.get(name);
      if (!scroll) continue;
      pane.setAttribute('data-restored', '');
      if (scrollBack(pane, scroll) && !pane.querySelector('.tl-loading')) scrolls.delete(name);
    }
    if (hadFocus && document.activeElement === document.body) {
      const targets = FOCUS_TARGETS.map((selector) => frame.querySelector<HTMLElement>(selector));
      targets.find(Boolean)?.focus({ preventScroll: true });
    }
  }

  return {
    arrive(frame) {
      arrivedIn = frame;
      if (left || (!hadFocus && scrolls.size + folds.size === 0)) return;
      const observer = new MutationObserver(() => restore(frame));
      const listening = new AbortController();
      stop = () => {
        observer.disconnect();
        listening.abort();
        scrolls.clear();
        folds.clear();
        for (const pane of panesIn(frame).values()) pane.removeAttribute('data-restored');
      };
      observer.observe(frame, { childList: true, subtree: true });
      for (const input of INPUTS)
        frame.addEventListener(input, stop, { capture: true, passive: true, signal: listening.signal });
      restore(frame);
    },
    leave() {
      left = true;
      const frame = arrivedIn;
      if (!frame) return;
      const memory = memoryOf(location);
      // What was not back in its place yet is still remembered as it was.
      for (const [name, pane] of panesIn(frame)) if (!scrolls.has(name)) memory.scrolls.set(name, scrollOf(pane));
      for (const [name, fold] of foldsIn(frame)) if (!folds.has(name)) memory.folds.set(name, fold.open);
      stop?.();
    },
  };
}
