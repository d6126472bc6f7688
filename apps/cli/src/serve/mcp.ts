import { serveStdio } from '@throughline/mcp';
import { refresh } from '@throughline/runtime/refresh';
import { createLog } from '@throughline/runtime/serve';
import { version } from '../../../../package.json';
import { warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';

export function mcp(): Promise<void> {
  if (process.stdin.isTTY) warn('This speaks MCP on standard input, and is for an agent to start. Ctrl+D ends it.');
  return withProject((project) => {
    const log = createLog(project.settings.logLevel);
    return serveStdio({
      version,
      async context() {
        await refresh(project);
        return project.context;
      },
      onUnexpected: (error) => log.error('unexpected error', { error }),
    });
  });
}
