import type { ComponentType } from 'react';
import { Coverage } from '../coverage/Coverage.tsx';
import { File } from '../file/File.tsx';
import { Goal } from '../goal/Goal.tsx';
import { Explorer } from '../lineage/Explorer.tsx';
import type { View } from '../location/location.ts';
import { Overview } from '../overview/Overview.tsx';
import { Pipeline } from '../pipeline/Pipeline.tsx';
import { Review } from '../review/Review.tsx';
import { Scope } from '../scope/Scope.tsx';
import { Task } from '../task/Task.tsx';
import { Traces } from '../traces/Traces.tsx';

export const PANES: Record<View, ComponentType> = {
  overview: Overview,
  lineage: Explorer,
  review: Review,
  goal: Goal,
  traces: Traces,
  scope: Scope,
  file: File,
  coverage: Coverage,
  task: Task,
  pipeline: Pipeline,
};
