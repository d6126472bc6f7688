import type { Client } from '../client.ts';
import { piCall } from './calls.ts';
import { piInstaller } from './installer.ts';
import { piProfile } from './profile.ts';
import { promptOf } from './prompts.ts';
import { piTranscripts } from './transcripts.ts';

export const pi: Client<typeof piProfile> = {
  ...piProfile,
  transcripts: piTranscripts,
  installer: piInstaller,
  heardCall: piCall,
  heardPrompt: promptOf,
  retells: () => false,
};
