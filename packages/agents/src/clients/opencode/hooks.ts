import { join, resolve } from 'node:path';
import type { Environment, HookReader } from '../../hooks/event.ts';
import { homeOf } from '../../hooks/fields.ts';
import { pluginHooks } from '../../hooks/plugin.ts';
import { addressOf } from '../../transcripts/address.ts';

export function dataFolder(env: Environment, home = homeOf(env)): string {
  return join(env.XDG_DATA_HOME || join(home, '.local', 'share'), 'opencode');
}

export function databaseFile(env: Environment, home?: string): string {
  return resolve(dataFolder(env, home), env.OPENCODE_DB || 'opencode.db');
}

export const opencodeHooks: HookReader = {
  ...pluginHooks('opencode', ['bash']),
  transcriptOf: (session, env) => addressOf(databaseFile(env), session),
};
