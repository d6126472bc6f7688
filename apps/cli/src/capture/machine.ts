import { homedir } from 'node:os';
import type { Machine } from '@throughline/agents/install';
import type { Place } from '@throughline/runtime/project';
import { VARIABLES } from '@throughline/runtime/settings';

export function machineOf({ root }: Place): Machine {
  return { root, home: homedir(), env: process.env, platform: process.platform, variables: VARIABLES };
}
