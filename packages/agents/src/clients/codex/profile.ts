import type { Profile } from '../profile.ts';
import { codexHooks } from './hooks.ts';

export const codexProfile = {
  name: 'codex',
  client: 'codex',
  title: 'Codex',
  imported: true,
  installed: true,
  homeFolders: ['.codex'],
  worktreeFolder: null,
  hooks: codexHooks,
} as const satisfies Profile;
