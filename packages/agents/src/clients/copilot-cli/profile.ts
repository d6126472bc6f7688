import type { Profile } from '../profile.ts';
import { copilotHooks } from './hooks.ts';

export const copilotProfile = {
  name: 'copilot',
  client: 'copilot-cli',
  title: 'Copilot CLI',
  imported: true,
  installed: true,
  homeFolders: ['.copilot'],
  worktreeFolder: null,
  hooks: copilotHooks,
} as const satisfies Profile;
