import {
  FileCode,
  Flag,
  GitCompareArrows,
  Grid2x2Check,
  LayoutDashboard,
  ListTree,
  type LucideIcon,
  ShieldCheck,
  SquareCheckBig,
  Waypoints,
  Workflow,
} from 'lucide-react';
import { parseLocation, type ThroughlineLocation, type View, viewOf } from '../location/location.ts';
import { shortId } from '../ui/format.ts';

export const TABS: Record<View, { name: string; icon: LucideIcon }> = {
  overview: { name: 'Overview', icon: LayoutDashboard },
  lineage: { name: 'Lineage Explorer', icon: Waypoints },
  review: { name: 'Review', icon: GitCompareArrows },
  goal: { name: 'Goals', icon: Flag },
  traces: { name: 'Traces', icon: ListTree },
  scope: { name: 'Scope Adherence', icon: ShieldCheck },
  file: { name: 'File', icon: FileCode },
  coverage: { name: 'Coverage', icon: Grid2x2Check },
  task: { name: 'Task', icon: SquareCheckBig },
  pipeline: { name: 'Pipeline', icon: Workflow },
};

/** A few words for a location, such as a browser's tab shows. */
export function titleOf(place: ThroughlineLocation | string): string {
  const location = typeof place === 'string' ? parseLocation(place) : place;
  const subject =
    location.q ?? location.key ?? location.path ?? location.task ?? location.session ?? location.agent ?? location.head;
  const { name } = TABS[viewOf(location)];
  return subject ? `${shortId(subject)} · ${name}` : name;
}
