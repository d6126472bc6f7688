import type { LucideIcon } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  type Ref,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { CombinedError } from 'urql';
import { describeFailure } from '../client/failure.ts';
import { Highlighting } from './Highlight.tsx';
import { reveal } from './reveal.ts';

export interface Option {
  id: string;
  label: ReactNode;
}

export interface Matches<Item> {
  options: Item[];
  hasMore: boolean;
  error: CombinedError | undefined;
}

interface Props<Item> {
  label: string;
  icon: LucideIcon;
  /** Shown while the box is closed. */
  value?: string;
  /** The key that moves the focus here. It is only shown. */
  shortcut?: string;
  inputRef?: Ref<HTMLInputElement>;
  /** A hook. Its text is null while the box is closed, and its result undefined until it has one. */
  useMatches: (text: string | null) => Matches<Item> | undefined;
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
export function Combobox<Item extends Option>(props: Props<Item>): ReactElement {
  const { useMatches, onPick } = props;
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  const [text, setText] = useState<string | null>(null);
  const [active, setActive] = useState(0);
  const [entered, setEntered] = useState(false);
  const settled = useSettled(text);
  const matches = useMatches(settled?.trim() ?? null);
  const current = settled === text ? matches : undefined;

  // The earlier matches stay up while the next are fetched, or the list would flicker at each key.
  const earlier = useRef(current);
  useEffect(() => {
    if (current || text === null) earlier.current = current;
  });
  const shown = current ?? earlier.current;
  const items = text === null ? [] : (shown?.options ?? []);
  const index = active < 0 ? Math.max(0, items.length - 1) : active;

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
    const item = current.options.at(active);
    if (item) pick(item);
    else setEntered(false);
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
    if (text === null) {
      if (!step) return;
      type(props.value ?? '');
    } else if (step) {
      const next = (index + step + items.length) % Math.max(1, items.length);
      // The last stays the last when other matches come in.
      setActive(step < 0 && index === 0 ? -1 : next);
      // With the one after it, since the last may lie over the foot of the list.
      for (const at of [next + 1, next]) reveal(list.current?.children[at], 'nearest');
    } else if (event.key === 'Enter') setEntered(true);
    else if (event.key === 'Escape') type(null);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  let note = shown?.hasMore && text ? 'More match. Keep typing to narrow them.' : null;
  if (items.length === 0) note = current ? 'Nothing matches.' : 'Searching…';
  if (current?.error) note = describeFailure(current.error);

  return (
    <div className="tl-field">
      <props.icon size={14} />
      <input
        ref={props.inputRef}
        role="combobox"
        aria-keyshortcuts={props.shortcut}
        autoComplete="off"
        maxLength={1000}
        aria-label={props.label}
        aria-expanded={items.length > 0}
        aria-controls={id}
        aria-activedescendant={items[index] && `${id}-${index}`}
        aria-autocomplete="list"
        placeholder={props.label}
        spellCheck={false}
        value={text ?? props.value ?? ''}
        onChange={(event) => type(event.target.value)}
        onClick={() => text === null && type(props.value ?? '')}
        onBlur={() => type(null)}
        onKeyDown={onKeyDown}
      />
      {props.shortcut && <kbd aria-hidden>{props.shortcut}</kbd>}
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
                aria-selected={i === index}
                onClick={() => pick(item)}
              >
                {item.label}
              </div>
            ))}
          </Highlighting>
        </div>
        {note && <p role="status">{note}</p>}
      </div>
    </div>
  );
}
