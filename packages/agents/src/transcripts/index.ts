export { sessionsInDatabase, type TranscriptState, transcriptState } from './databases.ts';
export type { HistoryQuery, LineProblem, Place, TranscriptHead } from './format.ts';
export * from './history.ts';
export { fileLines, fileStart, wholeText } from './lines.ts';
export * from './transcript.ts';
