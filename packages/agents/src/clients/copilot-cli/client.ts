import type { Client } from '../client.ts';
import { copilotCall } from './calls.ts';
import { copilotInstaller } from './installer.ts';
import { copilotProfile } from './profile.ts';
import { ownWords } from './prompts.ts';
import { copilotTranscripts } from './transcripts.ts';

export const copilotCli: Client<typeof copilotProfile> = {
  ...copilotProfile,
  transcripts: copilotTranscripts,
  installer: copilotInstaller,
  heardCall: copilotCall,
  heardPrompt: ownWords,
  retells: () => false,
};
