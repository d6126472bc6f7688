import { claudeCall } from '../claude-code/calls.ts';
import type { Client } from '../client.ts';
import { customProfile } from './profile.ts';

export const custom: Client<typeof customProfile> = {
  ...customProfile,
  transcripts: null,
  installer: null,
  heardCall: claudeCall,
  heardPrompt: (text) => text,
  retells: () => false,
};
