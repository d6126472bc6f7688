export { sessionsInDatabase, type TranscriptState, transcriptState } from './databases.ts';
export type { HistoryQuery, LineProblem, TranscriptHead } from './format.ts';
export * from './history.ts';
export { fileLines, fileStart } from './lines.ts';
export { MAX_WHOLE_FILE_BYTES } from './records.ts';
export * from './transcript.ts';
