import type { Profile } from '../profile.ts';
import { customHooks } from './hooks.ts';

export const customProfile = {
  name: 'custom',
  client: 'custom',
  title: 'An agent of your own',
  imported: false,
  installed: false,
  homeFolders: [],
  worktreeFolder: null,
  hooks: customHooks,
} as const satisfies Profile;
