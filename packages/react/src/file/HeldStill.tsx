import { Component, type ReactNode, type RefObject } from 'react';
import { reveal } from '../ui/reveal.ts';

interface Props {
  pane: RefObject<HTMLElement | null>;
  line: number | undefined;
  moves: Map<number, number> | null;
  children: ReactNode;
}

interface Anchor {
  line: number;
  top: number;
}

const lineIn = (pane: Element | null, line: number | undefined): Element | null =>
  pane?.querySelector(`.tl-line[data-line="${line}"]`) ?? null;

/**
 * Keeps the lines in sight where they are when the text changes, and otherwise brings a newly chosen line into sight.
 * Only a class is told of a change while the old lines are still in the document.
 */
export class HeldStill extends Component<Props> {
  override getSnapshotBeforeUpdate(before: Props): Anchor | null {
    const { moves, pane } = this.props;
    if (!pane.current || !moves || moves === before.moves) return null;
    const frame = pane.current.getBoundingClientRect();
    const inSight = (element: Element): boolean => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > frame.top && top < frame.bottom;
    };
    const blocks = [...pane.current.querySelectorAll('.tl-block')].filter(inSight);
    const lines = blocks.flatMap((block) => [...block.querySelectorAll<HTMLElement>('.tl-line')]);
    const kept = lines.filter((each) => inSight(each) && moves.has(Number(each.dataset.line)));
    const anchor = kept.find((each) => each.hasAttribute('aria-current')) ?? kept[0];
    return anchor ? { line: Number(anchor.dataset.line), top: anchor.getBoundingClientRect().top } : null;
  }

  override componentDidUpdate(before: Props, _state: unknown, anchor: Anchor | null): void {
    const { moves, line } = this.props;
    const pane = this.props.pane.current;
    const moved = anchor && lineIn(pane, moves?.get(anchor.line));
    if (pane && moved) pane.scrollTop += moved.getBoundingClientRect().top - anchor.top;
    if (moves === before.moves && line !== before.line) reveal(lineIn(pane, line), 'upper');
  }

  override componentDidMount(): void {
    reveal(lineIn(this.props.pane.current, this.props.line), 'upper');
  }

  override render(): ReactNode {
    return this.props.children;
  }
}
