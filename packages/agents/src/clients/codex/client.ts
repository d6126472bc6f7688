import type { Client } from '../client.ts';
import { codexCall } from './calls.ts';
import { codexInstaller } from './installer.ts';
import { codexProfile } from './profile.ts';
import { requestIn } from './prompts.ts';
import { codexTranscripts } from './transcripts.ts';

export const codex: Client<typeof codexProfile> = {
  ...codexProfile,
  transcripts: codexTranscripts,
  installer: codexInstaller,
  // Its hook gives no exit status for a command.
  heardCall: (raw) => codexCall(raw.tool === 'Bash' ? { ...raw, outcome: 'unknown' } : raw),
  heardPrompt: requestIn,
  retells: () => false,
};
