import type { ComponentType } from 'react';
import { Explorer } from '../lineage/Explorer.tsx';
import type { View } from '../location/location.ts';
import { Traces } from '../traces/Traces.tsx';

export const PANES: Record<View, ComponentType> = {
  lineage: Explorer,
  traces: Traces,
  scope: Traces,
  file: Traces,
  coverage: Traces,
  task: Traces,
  pipeline: Traces,
};
