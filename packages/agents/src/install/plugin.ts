import { shCommand } from './command.ts';
import type { Addition, Level } from './installer.ts';

const MARK = 'Written by `throughline init`';
/** Raise it when a plugin changes, so that `init` replaces older copies. A formatter's changes don't count. */
const FORM = 2;

/**
 * A module that the client loads. `body` hands events to `send`, which gives back the hook's warning, if any, and
 * wraps each handler in `safely`: these clients block a tool whose handler throws.
 */
export function pluginFile(
  file: string,
  agent: string,
  level: Level,
  body: string,
  imports: readonly string[],
): Addition {
  const source = `// ${MARK}, form ${FORM}. It tells Throughline what the agent does.
// It never blocks a tool, and does nothing for anyone who hasn't run that command in the repository.
${["import { exec } from 'node:child_process';", ...imports].join('\n')}

const COMMAND =
  process.platform === 'win32'
    ? 'throughline hook --agent ${agent}'
    : '${shCommand(agent, level)}';

function send(event) {
  return new Promise((resolve) => {
    const input = JSON.stringify({ plugin: '${agent}', ...event });
    // Windows would look for the command in the working folder first.
    const env = { ...process.env, NoDefaultCurrentDirectoryInExePath: '1' };
    const options = { cwd: event.cwd, env, timeout: 10_000, windowsHide: true };
    const hook = exec(COMMAND, options, (_, output) => resolve(output));
    hook.stdin.on('error', () => {}).end(input);
  })
    .then((output) => JSON.parse(output).warning)
    .catch(() => undefined);
}

function safely(handler) {
  return async (...given) => {
    try {
      return await handler(...given);
    } catch {}
  };
}

${body}`;
  return {
    what: 'hooks',
    file,
    add(text) {
      if (text.trim() !== '' && !text.includes(MARK)) throw new Error("it isn't Throughline's. Give it another name");
      return Number(text.split(`${MARK}, form `)[1]?.split('.', 1)[0]) >= FORM ? text : source;
    },
    remove: (text) => (text.includes(MARK) ? '' : text),
  };
}
