import type { Profile } from '../profile.ts';
import { claudeHooks } from './hooks.ts';

export const claudeProfile = {
  name: 'claude',
  client: 'claude-code',
  title: 'Claude Code',
  imported: true,
  installed: true,
  homeFolders: ['.claude'],
  worktreeFolder: '.claude/worktrees',
  hooks: claudeHooks,
} as const satisfies Profile;
