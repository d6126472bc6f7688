import { CLIENTS } from '../clients/clients.ts';
import type { TranscriptFormat } from './format.ts';

export type ClientFormat = TranscriptFormat & { client: string };

export const TRANSCRIPT_FORMATS: readonly ClientFormat[] = CLIENTS.flatMap(({ client, transcripts }) =>
  transcripts ? { ...transcripts, client } : [],
);
