import type { Client } from '../client.ts';
import { claudeCall } from './calls.ts';
import { claudeInstaller } from './installer.ts';
import { claudeProfile } from './profile.ts';
import { heardPrompt } from './prompts.ts';
import { claudeCodeTranscripts } from './transcripts.ts';

export const claudeCode: Client<typeof claudeProfile> = {
  ...claudeProfile,
  transcripts: claudeCodeTranscripts,
  installer: claudeInstaller,
  heardCall: claudeCall,
  heardPrompt,
  retells: () => false,
};
