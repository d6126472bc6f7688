import { claudeCodeTranscripts } from '../claude-code/transcripts.ts';
import { codexTranscripts } from '../codex/transcripts.ts';
import { geminiCliTranscripts } from '../gemini-cli/transcripts.ts';
import type { TranscriptFormat } from './format.ts';

export const TRANSCRIPT_FORMATS: readonly TranscriptFormat[] = [
  claudeCodeTranscripts,
  codexTranscripts,
  geminiCliTranscripts,
];
