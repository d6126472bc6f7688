import type { Profile } from '../profile.ts';
import { piHooks } from './hooks.ts';

export const piProfile = {
  name: 'pi',
  client: 'pi',
  title: 'Pi',
  imported: true,
  installed: true,
  homeFolders: ['.pi'],
  worktreeFolder: null,
  hooks: piHooks,
} as const satisfies Profile;
