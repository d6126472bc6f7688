export type { HistoryQuery, TranscriptHead } from './format.ts';
export * from './history.ts';
export type { LineProblem } from './records.ts';
export * from './transcript.ts';
