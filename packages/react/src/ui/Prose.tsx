import { Fragment, type ReactElement, type ReactNode, useContext } from 'react';
import { useKept } from '../location/use-kept.ts';
import { Highlight, useMatchesEnd } from './Highlight.tsx';
import { findPassage, fingerprint, QuotedContext, type Span } from './passage.ts';

const INLINE = /(?<![`*])(`[^`\n]{1,200}`|\*\*[^*\s/][^*\n]{0,200}\*\*|(?<=^|\n)#{2,6} [^\n]{1,200}(?=\n|$))(?![`*])/;

/** The words of a text that starts at `offset`, with those inside the span marked. */
function words(text: string, offset: number, marked: Span | null): ReactNode {
  const [from = 0, to = 0] = marked?.map((at) => Math.min(Math.max(at - offset, 0), text.length)) ?? [];
  if (from === to) return <Highlight text={text} />;
  return (
    <>
      {text.slice(0, from)}
      <mark data-quoted="">{text.slice(from, to)}</mark>
      {text.slice(to)}
    </>
  );
}

/** Code spans, bold and headings are set as such. Full Markdown would eat the underscores of `__init__.py`. */
export function inline(text: string, marked: Span | null = null, offset = 0): ReactNode[] {
  let end = offset;
  return text.split(INLINE).map((part, i) => {
    const start = end;
    end += part.length;
    if (i % 2 === 0) return <Fragment key={i}>{words(part, start, marked)}</Fragment>;
    if (part.startsWith('`')) return <code key={i}>{words(part.slice(1, -1), start + 1, marked)}</code>;
    const [from, to] = part.startsWith('#') ? [part.indexOf(' ') + 1, undefined] : [2, -2];
    return <strong key={i}>{inline(part.slice(from, to), marked, start + from)}</strong>;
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

/** Recorded words, always as text. A long one opens on request, or where a quoted passage or a search's word lies in its rest. */
export function Prose({ text, length = 520 }: { text: string; length?: number }): ReactElement {
  const [chosen, setOpen] = useKept<boolean | undefined>(`prose ${fingerprint(text)}`, undefined);
  const whole = text.trim();
  const start = opening(whole, length);
  const marked = findPassage(whole, useContext(QuotedContext));
  const matched = useMatchesEnd(whole);
  const open = chosen ?? (marked?.[1] ?? matched ?? 0) > start.length;
  return (
    <p className="tl-prose">
      {inline(open ? whole : start.trimEnd(), marked)}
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
