import type { Profile } from '../profile.ts';
import { geminiHooks } from './hooks.ts';

export const geminiProfile = {
  name: 'gemini',
  client: 'gemini-cli',
  title: 'Gemini CLI',
  imported: true,
  installed: true,
  homeFolders: ['.gemini'],
  worktreeFolder: null,
  hooks: geminiHooks,
} as const satisfies Profile;
