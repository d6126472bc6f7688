export {
  LineageChain,
  type LineageChainProps,
  PrPreview,
  type PrPreviewProps,
  TraceCard,
  type TraceCardProps,
} from './host/parts.tsx';
export type { HostProps, Theme, ViewProps } from './host/props.ts';
export {
  CoverageView,
  FileView,
  GoalView,
  LineageExplorer,
  OverviewView,
  PipelineView,
  ReviewView,
  ScopeAdherencePanel,
  TaskView,
  TraceViewer,
} from './host/views.tsx';
export { formatLocation, parseLocation, type ThroughlineLocation, type View } from './location/location.ts';
export type { NavigateOptions } from './location/navigation.ts';
export { LineagePage, type LineagePageProps } from './page/LineagePage.tsx';
export { titleOf } from './page/views.ts';
