import type { LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { describeFailure } from '../client/failure.ts';
import type { Answer } from '../client/use-answer.ts';
import { formatNumber } from './format.ts';
import { Highlighting } from './Highlight.tsx';
import { reveal } from './reveal.ts';

export interface Matches<Item> {
  nodes: Item[];
  totalCount: number;
}

interface Props<Item> {
  label: string;
  icon: LucideIcon;
  /** Shown while the box is closed. */
  value?: string;
  /** A hook. Its text is null while the box is closed. */
  useMatches: (text: string | null) => Answer<Matches<Item>>;
  render: (item: Item) => ReactNode;
  onPick: (item: Item) => void;
}

function useSettled(text: string | null): string | null {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), text ? 120 : 0);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** A box that searches as one types, and lists what there is before that. */
export function Combobox<Item extends { id: string }>(props: Props<Item>): ReactElement {
  const { useMatches, onPick } = props;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [text, setText] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const [entered, setEntered] = useState(false);
  const settled = useSettled(text);
  const answer = useMatches(settled?.trim() ?? null);
  const current = settled === text ? answer.data : undefined;

  // The earlier matches stay up while the next are fetched, or the list would flicker at each key.
  const [shown, setShown] = useState(current);
  if (current && current !== shown) setShown(current);
  const items = text === null ? [] : (shown?.nodes ?? []);

  function type(next: string | null): void {
    setText(next);
    setActive(0);
    setEntered(false);
  }

  function pick(item: Item): void {
    type(null);
    onPick(item);
  }

  // Enter may come before the matches for what was typed.
  useEffect(() => {
    if (!entered || !current) return;
    const item = current.nodes[active];
    if (item) pick(item);
    else setEntered(false);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (text === null) {
      if (!step) return;
      type('');
    } else if (step) {
      const next = (active + step + items.length) % Math.max(1, items.length);
      setActive(next);
      reveal(list.current?.children[next], 'nearest');
    } else if (event.key === 'Enter') setEntered(true);
    else if (event.key === 'Escape') type(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const left = shown ? shown.totalCount - shown.nodes.length : 0;
  let note = left > 0 ? `${formatNumber(left)} more. Keep typing to narrow them.` : null;
  if (items.length === 0) note = current ? 'Nothing matches.' : 'Searching…';
  if (answer.error) note = describeFailure(answer.error);

  return (
    <div className="tl-field">
      <props.icon size={14} />
      <input
        role="combobox"
        aria-label={props.label}
        aria-expanded={items.length > 0}
        aria-controls={id}
        aria-activedescendant={items[active] && `${id}-${active}`}
        aria-autocomplete="list"
        placeholder={props.label}
        spellCheck={false}
        value={text ?? props.value ?? ''}
        onChange={(event) => type(event.target.value)}
        onClick={() => text === null && type('')}
        onBlur={() => type(null)}
        onKeyDown={onKeyDown}
      />
      <div className="tl-popup" hidden={text === null} onPointerDown={(event) => event.preventDefault()}>
        <div id={id} ref={list} role="listbox" aria-label={props.label} hidden={items.length === 0} data-scroll="">
          <Highlighting search={settled}>
            {items.map((item, i) => (
              // biome-ignore lint/a11y/useKeyWithClickEvents: the input takes the keys for its options
              <div
                key={item.id}
                id={`${id}-${i}`}
                role="option"
                tabIndex={-1}
                aria-selected={i === active}
                onClick={() => pick(item)}
              >
                {props.render(item)}
              </div>
            ))}
          </Highlighting>
        </div>
        {note && <p role="status">{note}</p>}
      </div>
    </div>
  );
}
