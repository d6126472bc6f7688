export type { HistoryQuery, TranscriptHead } from './format.ts';
export * from './history.ts';
export { fileLines, fileStart } from './lines.ts';
export { type LineProblem, MAX_WHOLE_FILE_BYTES } from './records.ts';
export * from './transcript.ts';
