import type { Profile } from '../profile.ts';
import { cursorHooks } from './hooks.ts';

export const cursorProfile = {
  name: 'cursor',
  client: 'cursor',
  title: 'Cursor',
  imported: false,
  installed: true,
  homeFolders: ['.cursor'],
  worktreeFolder: null,
  hooks: cursorHooks,
} as const satisfies Profile;
