import { type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import { useNavigation } from '../location/navigation.ts';
import { useKept } from '../location/use-kept.ts';
import { formatNumber } from '../ui/format.ts';
import { reveal } from '../ui/reveal.ts';
import { RequirementTable } from './RequirementTable.tsx';
import type { Row, Summary } from './rows.ts';
import { countOf, STATES } from './states.ts';

interface Props {
  /** Of the whole feature, whatever the filter leaves in `rows`. */
  summary: Summary;
  rows: Row[];
  startOpen: boolean;
}

/** One feature's sums, which open on its requirements. The one opened last is kept in the location. */
export function FeaturePanel({ summary: { feature, totalCount, states }, rows, startOpen }: Props): ReactElement {
  const { location, go } = useNavigation();
  const isSelected = location.selected === feature.id;
  const [toggled, setToggled] = useKept<boolean | null>(`feature ${location.mode} ${feature.id}`, null);
  const open = isSelected || (toggled ?? startOpen);
  const panel = useRef<HTMLDetailsElement>(null);
  const arrivedAt = useRef(isSelected);
  useEffect(() => {
    if (arrivedAt.current) reveal(panel.current?.firstElementChild, 'upper');
  }, []);

  function toggle(event: MouseEvent): void {
    event.preventDefault();
    setToggled(!open);
    if (!open || isSelected) go({ ...location, selected: open ? undefined : feature.id }, { replace: true });
  }

  const present = states.filter(({ count }) => count > 0);
  const gaps = present.filter(({ state }) => state !== 'COVERED');
  return (
    <details ref={panel} className="tl-panel tl-document" open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, and keys click it. */}
      <summary onClick={toggle}>
        <b className="tl-clip" title={feature.id}>
          {feature.name}
        </b>
        <span className="tl-meta">
          {gaps.map(({ state, count }) => `${formatNumber(count)} ${STATES[state].name.toLowerCase()}`).join(' · ')}
        </span>
        <span className="tl-covered">
          {formatNumber(countOf(states, 'COVERED'))} of {formatNumber(totalCount)} covered
        </span>
        <span className="tl-meter">
          {present.map(({ state, count }) => (
            <i key={state} data-state={state} style={{ width: `${(100 * count) / totalCount}%` }} />
          ))}
        </span>
      </summary>
      {open && <RequirementTable rows={rows} />}
    </details>
  );
}
