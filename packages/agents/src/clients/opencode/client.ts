import type { Client } from '../client.ts';
import { opencodeCall } from './calls.ts';
import { opencodeInstaller } from './installer.ts';
import { promptOf } from './messages.ts';
import { opencodeProfile } from './profile.ts';
import { opencodeTranscripts } from './transcripts.ts';

export const opencode: Client<typeof opencodeProfile> = {
  ...opencodeProfile,
  transcripts: opencodeTranscripts,
  installer: opencodeInstaller,
  heardCall: opencodeCall,
  heardPrompt: (text) => promptOf([{ type: 'text', text }]),
  retells: () => false,
};
