import { type ReactElement, useState } from 'react';
import { Badge } from '../ui/Badge.tsx';
import { formatName, splitPath } from '../ui/format.ts';
import { Hunks } from './Hunks.tsx';
import { NoteBadges } from './Notes.tsx';
import type { ChangedFile, Note, Sides } from './query.ts';
import { Size } from './Size.tsx';

/** A file with more changed lines starts folded, so that it doesn't bury the rest. */
const LONGEST_OPEN = 400;

export function FileDiff({ file, notes, sides }: { file: ChangedFile; notes: Note[]; sides: Sides }): ReactElement {
  const { path, previousPath, change, generated, hunks } = file;
  const [open, setOpen] = useState(
    !generated && change !== 'DELETED' && hunks.length > 0 && file.added + file.removed <= LONGEST_OPEN,
  );
  const { folder, name } = splitPath(path);
  return (
    <details className="tl-diff" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <code>
          <span className="tl-muted">
            {previousPath && `${previousPath} → `}
            {folder}
          </span>
          <b>{name}</b>
        </code>
        {change !== 'MODIFIED' && <Badge>{formatName(change)}</Badge>}
        {generated && <Badge>Generated</Badge>}
        <NoteBadges notes={notes.filter(({ paths }) => paths.includes(path))} />
        <Size {...file} />
      </summary>
      {open && <Hunks file={file} sides={sides} />}
      {hunks.length === 0 && (
        <p className="tl-muted">
          {file.omittedLines > 0
            ? 'Its lines are left out, since the file or the review is too long. See them with git diff.'
            : 'No lines to show: it is binary or only renamed, or this edit was recorded without its text.'}
        </p>
      )}
    </details>
  );
}
