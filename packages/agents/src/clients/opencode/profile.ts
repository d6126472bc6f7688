import type { Profile } from '../profile.ts';
import { opencodeHooks } from './hooks.ts';

export const opencodeProfile = {
  name: 'opencode',
  client: 'opencode',
  title: 'OpenCode',
  imported: true,
  installed: true,
  homeFolders: ['.config/opencode', '.local/share/opencode/log', '.local/share/opencode/tool-output'],
  worktreeFolder: null,
  hooks: opencodeHooks,
} as const satisfies Profile;
