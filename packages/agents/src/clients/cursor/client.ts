import type { Client } from '../client.ts';
import { cursorCall } from './calls.ts';
import { cursorInstaller } from './installer.ts';
import { cursorProfile } from './profile.ts';

export const cursor: Client<typeof cursorProfile> = {
  ...cursorProfile,
  transcripts: null,
  installer: cursorInstaller,
  heardCall: cursorCall,
  heardPrompt: (text) => text,
  // It reports an edit both as a tool's use and as itself.
  retells: (earlier, call) =>
    [earlier.tool, call.tool].sort().join() === 'MultiEdit,Write' && earlier.targets[0] === call.targets[0],
};
