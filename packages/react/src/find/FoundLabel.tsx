import { File, Flag, GitCommitHorizontal, type LucideIcon, Pilcrow, SquareCheckBig, Target } from 'lucide-react';
import type { ReactElement } from 'react';
import { TypeIcon } from '../lineage/labels.tsx';
import { formatName, shortId, splitPath } from '../ui/format.ts';
import { Highlight } from '../ui/Highlight.tsx';
import { Time } from '../ui/Time.tsx';
import type { Found, FoundKind } from './found.ts';

const ICONS: Record<FoundKind, LucideIcon> = {
  REQUIREMENT: Target,
  FILE: File,
  GOAL: Flag,
  TASK: SquareCheckBig,
  COMMIT: GitCommitHorizontal,
  SECTION: Pilcrow,
};

/** What it is called, and under that what tells it from others of that name. */
export function FoundLabel({ found: { kind, title, key, path, line, at, artifact } }: { found: Found }): ReactElement {
  const Icon = ICONS[kind];
  const place = path === null ? key && shortId(key) : kind === 'FILE' ? splitPath(path).folder : path;
  return (
    <span className="tl-found" title={kind === 'FILE' ? (path ?? title) : title}>
      <span aria-hidden="true">{artifact && path ? <TypeIcon type={artifact.type} /> : <Icon size={14} />}</span>
      <span className="tl-clip">
        {path && key && (
          <b>
            <Highlight text={key} />{' '}
          </b>
        )}
        <Highlight text={title} />
        {kind === 'FILE' && line && `:${line}`}{' '}
      </span>
      <span className="tl-meta">
        <span>{formatName(kind)} </span>
        {place && (
          <span className="tl-clip">
            <Highlight text={place} />{' '}
          </span>
        )}
        {at && <Time at={at} show="day" />}
      </span>
    </span>
  );
}
