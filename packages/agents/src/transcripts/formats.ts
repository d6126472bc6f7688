import { claudeCodeTranscripts } from '../clients/claude-code/transcripts.ts';
import { codexTranscripts } from '../clients/codex/transcripts.ts';
import { geminiCliTranscripts } from '../clients/gemini-cli/transcripts.ts';
import type { TranscriptFormat } from './format.ts';

export const TRANSCRIPT_FORMATS: readonly TranscriptFormat[] = [
  claudeCodeTranscripts,
  codexTranscripts,
  geminiCliTranscripts,
];
