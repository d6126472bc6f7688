import { FileCode, FileX } from 'lucide-react';
import { type CSSProperties, type ReactElement, useMemo } from 'react';
import type { ResultOf } from '../client/graphql.ts';
import { FindBox } from '../find/FindBox.tsx';
import { Link } from '../location/Link.tsx';
import { useNavigation } from '../location/navigation.ts';
import { formatShare, plural } from '../ui/format.ts';
import { Empty, Loaded } from '../ui/states.tsx';
import { Listing } from './Listing.tsx';
import { RecentFiles } from './RecentFiles.tsx';
import { hueOf, joinRanges, type Share, type SourceQuery, sharesOf } from './ranges.ts';
import { useChosenLine } from './use-chosen-line.ts';
import { useServesFiles } from './use-file-place.ts';
import { type Shown, useSource } from './use-source.ts';
import { Why } from './Why.tsx';

type Source = ResultOf<typeof SourceQuery>['source'];

const REFUSALS: Record<NonNullable<Source['unavailable']>, string> = {
  NO_CHECKOUT: 'This server has no checkout',
  MISSING: 'No such file',
  IGNORED: 'Git ignores this file',
  UNTRACKED: 'Git does not track this file',
  BINARY: 'This file is not text',
  TOO_LARGE: 'This file is too large to show',
};

const SHARES_SHOWN = 4;

function Shares({ shares }: { shares: Share[] }): ReactElement {
  const total = shares.reduce((sum, { lines }) => sum + lines, 0);
  const shown = shares.filter(({ agent }, i) => i < SHARES_SHOWN || agent === null);
  return (
    <div className="tl-status">
      <span>{plural(total, 'line')}</span>
      {shown.map(({ agent, lines }) => (
        <span key={agent} className="tl-share tl-clip" style={{ '--tl-hue': hueOf(agent, shares) } as CSSProperties}>
          {agent ?? 'Unknown'} {lines / total < 0.01 ? '<1%' : formatShare(lines / total)}
        </span>
      ))}
      {shown.length < shares.length && <span>and {plural(shares.length - shown.length, 'more agent')}</span>}
    </div>
  );
}

function Text({ shown, text, blame }: { shown: Shown; text: string; blame: Source['blame'] }): ReactElement {
  const ranges = useMemo(() => joinRanges(blame), [blame]);
  const shares = useMemo(() => sharesOf(ranges), [ranges]);
  const { line, lost, moves, choose } = useChosenLine(text);
  return (
    <div className="tl-split">
      <div className="tl-view">
        <Listing {...{ path: shown.path, text, ranges, shares, line, moves }} onLine={choose} />
        <Shares shares={shares} />
      </div>
      <Why shown={shown} line={line} lost={lost} />
    </div>
  );
}

function SourcePane({ source, recheck }: { source: Source; recheck: () => void }): ReactElement {
  const { path, text, digest, blame, unavailable, message } = source;
  if (text) return <Text shown={{ path, digest, recheck }} text={text} blame={blame} />;
  return (
    <Empty icon={unavailable ? FileX : FileCode} title={unavailable ? REFUSALS[unavailable] : 'This file is empty'}>
      <p>{message}</p>
      <Link to={{ view: 'lineage', path }}>Look for its lineage and history</Link>
    </Empty>
  );
}

function NoCheckout({ path }: { path: string | undefined }): ReactElement {
  return (
    <Empty icon={FileX} title={REFUSALS.NO_CHECKOUT}>
      <p>
        Source is never stored. To read a file beside its history, run <code>throughline open</code> in a clone.
      </p>
      {path && <Link to={{ view: 'lineage', path }}>Look for its lineage and history</Link>}
    </Empty>
  );
}

export function File(): ReactElement {
  const { path } = useNavigation().location;
  const served = useServesFiles();
  const answer = useSource(served ? path : undefined);
  if (!served) return <NoCheckout path={path} />;
  return (
    <div className="tl-view">
      <div className="tl-toolbar">
        <FindBox
          label="Open a file"
          kinds={['FILE']}
          suggested={['FILE']}
          placeOf={(found) => ({ view: 'file', path: found.path ?? undefined, line: found.line ?? undefined })}
        />
        {path && <h2 className="tl-clip tl-file-name">{path}</h2>}
      </div>
      {path ? (
        <Loaded answer={answer}>
          {({ source }) => <SourcePane key={path} source={source} recheck={answer.recheck} />}
        </Loaded>
      ) : (
        <RecentFiles />
      )}
    </div>
  );
}
