import {
  type CSSProperties,
  memo,
  type ReactElement,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { shortId } from '../ui/format.ts';
import { HeldStill } from './HeldStill.tsx';
import { linesOf } from './moved-lines.ts';
import { authorOf, hueOf, type Range, type Share } from './ranges.ts';

/** The browser skips laying out a block that is out of sight, so long ranges are cut into several. */
const BLOCK_LINES = 200;

interface BlockProps {
  range: Range;
  start: number;
  lines: ReactNode[];
  hue: string;
  /** The chosen line, where it is in this block. */
  current: number | undefined;
  /** The chosen line has this block's revision. */
  related: boolean;
}

const Block = memo(({ range, start, lines, hue, current, related }: BlockProps): ReactElement => {
  const end = Math.min(range.endLine, start + BLOCK_LINES - 1);
  const author = authorOf(range) ?? (range.revision ? 'Copy from' : 'Unknown');
  const task = range.revision?.taskId;
  return (
    <div
      className="tl-block"
      data-related={related || undefined}
      data-attested={range.attestation ? '' : undefined}
      data-unknown={authorOf(range) ? undefined : ''}
      style={{ '--tl-hue': hue, '--tl-lines': end - start + 1 } as CSSProperties}
    >
      <button
        type="button"
        className="tl-gutter"
        data-line={start}
        tabIndex={-1}
        title={`Lines ${range.startLine} to ${range.endLine}: ${author}`}
      >
        <span>
          <b>{author}</b> {task && shortId(task)}
        </span>
      </button>
      <div>
        {lines.slice(start - 1, end).map((content, i) => (
          <div
            key={start + i}
            className="tl-line"
            data-line={start + i}
            aria-current={start + i === current || undefined}
          >
            <code>{content}</code>
          </div>
        ))}
      </div>
    </div>
  );
});

interface Props {
  path: string;
  text: string;
  ranges: Range[];
  shares: Share[];
  line: number | undefined;
  /** Where the lines of the text before this one went. */
  moves: Map<number, number> | null;
  onLine: (line: number) => void;
}

function useLines(path: string, text: string): ReactNode[] {
  const plain = useMemo(() => linesOf(text), [text]);
  const [coloured, setColoured] = useState<{ of: string[]; lines: ReactNode[] | null }>();
  useEffect(() => {
    import('./colour-lines.tsx').then(
      ({ colourLines }) => setColoured({ of: plain, lines: colourLines(path, plain) }),
      () => setColoured(undefined),
    );
  }, [path, plain]);
  return (coloured?.of === plain && coloured.lines) || plain;
}

/** The source beside who wrote it. The arrow keys move by line, and with Shift by range. */
export function Listing({ path, text, ranges, shares, line, moves, onLine }: Props): ReactElement {
  const pane = useRef<HTMLElement>(null);
  const lines = useLines(path, text);
  const chosen = ranges.find(({ startLine, endLine }) => line && startLine <= line && line <= endLine);

  function lineFor(key: string, byRange: boolean): number | undefined {
    if (key !== 'ArrowDown' && key !== 'ArrowUp') return undefined;
    const step = key === 'ArrowDown' ? 1 : -1;
    if (!line || !chosen) return 1;
    return byRange ? ranges[ranges.indexOf(chosen) + step]?.startLine : Math.min(lines.length, line + step);
  }

  const listing = (
    <section
      ref={pane}
      className="tl-listing"
      data-scroll=""
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and takes the arrow keys
      tabIndex={0}
      aria-label={`Source of ${path}. The up and down arrows choose a line, and with Shift a range.`}
      onClick={({ target }) => {
        const clicked = target instanceof Element && target.closest<HTMLElement>('[data-line]');
        if (clicked && getSelection()?.isCollapsed !== false) onLine(Number(clicked.dataset.line));
      }}
      onKeyDown={(event) => {
        const next = lineFor(event.key, event.shiftKey);
        if (!next) return;
        event.preventDefault();
        onLine(next);
      }}
    >
      {ranges.flatMap((range) =>
        Array.from({ length: Math.ceil((range.endLine - range.startLine + 1) / BLOCK_LINES) }, (_, i) => {
          const start = range.startLine + i * BLOCK_LINES;
          return (
            <Block
              key={start}
              range={range}
              start={start}
              lines={lines}
              hue={hueOf(authorOf(range), shares)}
              current={range === chosen && line && line >= start && line < start + BLOCK_LINES ? line : undefined}
              related={range.revision !== null && range.revision.id === chosen?.revision?.id}
            />
          );
        }),
      )}
    </section>
  );
  return <HeldStill {...{ pane, line, moves }}>{listing}</HeldStill>;
}
