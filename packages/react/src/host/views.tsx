import type { ReactElement } from 'react';
import type { View } from '../location/location.ts';
import { PANES } from '../page/panes.ts';
import type { ViewProps } from './props.ts';
import { Root } from './Root.tsx';

function alone(view: View): (props: ViewProps) => ReactElement {
  const Pane = PANES[view];
  return function LoneView(props) {
    return (
      <Root {...props} reach={view}>
        <Pane />
      </Root>
    );
  };
}

/** Recent goals, what needs attention, and charts of activity, lines and tokens. Its location takes `mode`, such as `30d`. */
export const OverviewView = alone('overview');

/** The lineage graph. Its location takes `artifact`, or `path` and `key`. */
export const LineageExplorer = alone('lineage');

/** A branch's diff by goal, with notes. Its location takes `base` and `head`. */
export const ReviewView = alone('review');

/** One goal: its request, reasons, plan, files, commits and tasks. Its location takes `goal`. */
export const GoalView = alone('goal');

/** Timelines of steps. Its location takes `task`, `session`, `agent`, `trace` or `q`. */
export const TraceViewer = alone('traces');

/** Which tasks and steps left their declared scope. Its location takes `task`. */
export const ScopeAdherencePanel = alone('scope');

/** A file's source, with who wrote each range and why. Its location takes `path` and `line`. */
export const FileView = alone('file');

/** Each requirement against its design, code and tests. */
export const CoverageView = alone('coverage');

/** One task: its chains, evidence, cost and pull request description. Its location takes `task`. */
export const TaskView = alone('task');

/** A `.factory` pipeline: its slices, its trends, and what waits for a person. */
export const PipelineView = alone('pipeline');
