// npm runs this when it packs the project or installs it from a git URL. pnpm runs it too, as part of our own install.
import { run } from './workspace.mjs';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  // A global install passes these on, and they would send the workspace's packages to the global folder.
  const { npm_config_global, npm_config_prefix, npm_config_location, ...env } = process.env;
  run(process.execPath, ['scripts/build.mjs', '--pack'], env);
}
