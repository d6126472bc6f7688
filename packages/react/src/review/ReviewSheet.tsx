import { GitCompareArrows } from 'lucide-react';
import type { MouseEvent, ReactElement } from 'react';
import { TestVerdict } from '../traces/TestVerdict.tsx';
import { plural } from '../ui/format.ts';
import { Origins } from '../ui/Origins.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Sheet } from '../ui/Sheet.tsx';
import { Empty } from '../ui/states.tsx';
import { GroupSection } from './GroupSection.tsx';
import { NoteBadges, Notes } from './Notes.tsx';
import type { ReviewResult } from './query.ts';
import { Size } from './Size.tsx';

/** Scrolls our own pane, and takes the keyboard along. An anchor would change the host's address. */
function jumpTo(id: string, { currentTarget }: MouseEvent): void {
  const pane = currentTarget.closest('[data-scroll]');
  const section = pane?.querySelector<HTMLElement>(`[data-group="${CSS.escape(id)}"]`);
  if (!pane || !section) return;
  pane.scrollTop += section.getBoundingClientRect().top - pane.getBoundingClientRect().top;
  section.focus({ preventScroll: true });
}

/** A note stands in for a group's test verdict, since a pass beside it would promise too much. */
function Contents({ groups, notes }: ReviewResult): ReactElement {
  return (
    <Rows title="What it holds">
      {groups.map((group) => {
        const last = group.testRuns.at(-1);
        const own = notes.filter(({ groupId, paths }) =>
          groupId === null ? group.files.some(({ path }) => paths.includes(path)) : groupId === group.id,
        );
        return (
          <li key={group.id} className="tl-contents-row">
            <button type="button" className="tl-quiet-link tl-clip" onClick={(event) => jumpTo(group.id, event)}>
              {group.title}
            </button>
            {own.length > 0 ? <NoteBadges notes={own} /> : last && <TestVerdict run={last.run} />}
            <span className="tl-muted">{plural(group.files.length, 'file')}</span>
            <Size {...group} />
          </li>
        );
      })}
    </Rows>
  );
}

/** A branch's diff by goal, with its notes first. It draws what it is given, and needs no server. */
export function ReviewSheet({ review }: { review: ReviewResult }): ReactElement {
  const { base, head, fork, notes, groups, uncommitted } = review;
  const name = review.branch ?? head.sha.slice(0, 7);
  if (groups.length === 0) {
    return (
      <Empty icon={GitCompareArrows} title="Nothing to review">
        <p>
          <code>{name}</code> changes nothing that <code>{base}</code> doesn't already hold.
        </p>
      </Empty>
    );
  }
  const sides = { before: fork?.sha ?? base, after: uncommitted ? null : head.sha };
  return (
    <Sheet className="tl-review">
      <div className="tl-heading">
        <h2>
          {name} <span className="tl-muted">against {base.replace(/^([0-9a-f]{7})[0-9a-f]{33,}$/, '$1')}</span>
        </h2>
        <div className="tl-meta">
          <span>
            {plural(review.commits.length, 'commit')}
            {uncommitted && ', and uncommitted work'}
          </span>
          <span>{plural(review.fileCount, 'file')}</span>
          <Size {...review} />
          {!fork && <span>This clone doesn't reach where they parted, so the base's own changes show too.</span>}
        </div>
        <Origins notes={review.origins} />
      </div>
      <div className="tl-review-top">
        <Notes notes={notes} groups={groups} />
        {groups.length > 1 && <Contents {...review} />}
      </div>
      {groups.map((group) => (
        <GroupSection key={group.id} group={group} notes={notes} sides={sides} />
      ))}
    </Sheet>
  );
}
