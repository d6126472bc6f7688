import type { ReactElement } from 'react';
import { Link } from '../location/Link.tsx';
import { useKept } from '../location/use-kept.ts';
import type { Tone } from '../ui/Badge.tsx';
import { formatNumber } from '../ui/format.ts';

const SHOWN = 8;

interface Props {
  label?: string;
  paths: string[];
  /** Files to single out, with the word for what is wrong with them. They come first. */
  flagged?: { paths: string[]; word: string; tone: Tone };
}

const isPattern = (path: string): boolean => path.includes('*') || path.endsWith('/');

export function FileChips({ label, paths, flagged }: Props): ReactElement | null {
  const [open, setOpen] = useKept(`files ${label} ${paths.length} ${paths[0]}`, false);
  if (paths.length === 0) return null;
  const marked = new Set(flagged?.paths);
  const ordered = paths.toSorted((a, b) => Number(marked.has(b)) - Number(marked.has(a)));
  return (
    <div className="tl-files">
      {label && <span className="tl-label">{label}</span>}
      <div className="tl-row">
        {(open ? ordered : ordered.slice(0, SHOWN)).map((path) => (
          <span key={path} className="tl-chip" data-tone={marked.has(path) ? flagged?.tone : undefined}>
            {isPattern(path) ? (
              path
            ) : (
              <Link to={{ view: 'lineage', path }} className="tl-quiet-link">
                {path}
              </Link>
            )}
            {marked.has(path) && <b> {flagged?.word}</b>}
          </span>
        ))}
        {!open && paths.length > SHOWN && (
          <button type="button" className="tl-link" onClick={() => setOpen(true)}>
            {formatNumber(paths.length - SHOWN)} more
          </button>
        )}
      </div>
    </div>
  );
}
