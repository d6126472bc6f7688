import { objectField } from '../../hooks/fields.ts';
import { partsOf } from '../../steps/fields.ts';
import type { Client } from '../client.ts';
import { geminiCall } from './calls.ts';
import { geminiInstaller } from './installer.ts';
import { promptOf } from './messages.ts';
import { geminiProfile } from './profile.ts';
import { geminiCliTranscripts } from './transcripts.ts';

export const geminiCli: Client<typeof geminiProfile> = {
  ...geminiProfile,
  transcripts: geminiCliTranscripts,
  installer: geminiInstaller,
  heardCall(raw) {
    const { returnDisplay, llmContent } = objectField(raw.result);
    const failed = raw.tool === 'run_shell_command' && /^Exit Code: [1-9]/m.test(String(llmContent));
    const output = partsOf(llmContent).join('\n');
    return geminiCall({ ...raw, result: returnDisplay, output, outcome: failed ? 'failed' : raw.outcome });
  },
  heardPrompt: (content) => promptOf({ content }),
  retells: () => false,
};
