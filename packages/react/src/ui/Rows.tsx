import type { ReactElement } from 'react';
import { useKept } from '../location/use-kept.ts';
import { formatNumber } from './format.ts';
import { Section } from './Section.tsx';

interface Props {
  title: string;
  /** What to say of an empty list. Without it the section is left out. */
  none?: string;
  /** One `li` for each row. */
  children: ReactElement[];
}

const SHOWN = 10;

/** A counted list in a panel. A long one opens on request. */
export function Rows({ title, none, children: rows }: Props): ReactElement | null {
  const [open, setOpen] = useKept(`rows ${title}`, false);
  if (rows.length === 0 && !none) return null;
  return (
    <Section title={title} count={rows.length}>
      <ul className="tl-panel tl-rows">
        {rows.length === 0 && <li className="tl-muted">{none}</li>}
        {open ? rows : rows.slice(0, SHOWN)}
        {!open && rows.length > SHOWN && (
          <li>
            <button type="button" className="tl-link" onClick={() => setOpen(true)}>
              Show {formatNumber(rows.length - SHOWN)} more
            </button>
          </li>
        )}
      </ul>
    </Section>
  );
}
