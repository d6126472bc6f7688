import { homedir } from 'node:os';
import { dirname } from 'node:path';
import type { Machine } from '@throughline/agents/install';
import { locateGit } from '@throughline/repository/git';
import type { Place } from '@throughline/runtime/project';
import { VARIABLES } from '@throughline/runtime/settings';

export function machineOf({ root, git }: Place): Machine {
  const above = git && locateGit(dirname(git.commonDir));
  const mainCheckout = git && git.gitDir !== git.commonDir && above?.gitDir === git.commonDir ? above.root : root;
  return { root, mainCheckout, home: homedir(), env: process.env, platform: process.platform, variables: VARIABLES };
}
