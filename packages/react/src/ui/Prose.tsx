import { type ReactElement, type ReactNode, useState } from 'react';
import { Highlight } from './Highlight.tsx';

const INLINE = /(?<![`*])(`[^`\n]{1,200}`|\*\*[^*\s/][^*\n]{0,200}\*\*)(?![`*])/;

/** Code spans and bold are set as such. Full Markdown would eat the underscores of `__init__.py`. */
export function inline(text: string): ReactNode[] {
  return text.split(INLINE).map((part, i) => {
    if (i % 2 === 0) return <Highlight key={i} text={part} />;
    const Tag = part.startsWith('`') ? 'code' : 'strong';
    return (
      <Tag key={i}>
        <Highlight text={Tag === 'code' ? part.slice(1, -1) : part.slice(2, -2)} />
      </Tag>
    );
  });
}

/** The start of a text, cut between words. The whole, where little would be saved. */
function opening(text: string, length: number): string {
  const start = text
    .slice(0, length)
    .split('\n', Math.ceil(length / 60))
    .join('\n');
  if (text.length - start.length < 60) return text;
  const lastSpace = start.length < length ? -1 : start.lastIndexOf(' ');
  return lastSpace > length / 2 ? start.slice(0, lastSpace) : start.replace(/[\ud800-\udbff]$/, '');
}

/** Recorded words, always as text. A long one opens on request. */
export function Prose({ text, length = 520 }: { text: string; length?: number }): ReactElement {
  const [open, setOpen] = useState(false);
  const whole = text.trim();
  const start = opening(whole, length);
  return (
    <p className="tl-prose">
      {inline(open ? whole : start.trimEnd())}
      {start !== whole && (
        <>
          {open ? ' ' : '… '}
          <button type="button" className="tl-link" aria-expanded={open} onClick={() => setOpen(!open)}>
            {open ? 'Show less' : 'Show all'}
          </button>
        </>
      )}
    </p>
  );
}
