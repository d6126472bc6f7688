import type { Settings } from '../settings/index.ts';

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

type Level = Exclude<(typeof LEVELS)[number], 'silent'>;
type Fields = Record<string, unknown>;

/** Fields hold ids, counts and times: never recorded words, variables or tokens. */
export type Log = Record<Level, (message: string, fields?: Fields) => void>;

/** One JSON object a line, on standard error. */
export function createLog(
  least: Settings['logLevel'],
  write: (line: string) => void = (line) => process.stderr.write(line),
): Log {
  const at = (level: Level): Log[Level] =>
    LEVELS.indexOf(level) < LEVELS.indexOf(least)
      ? () => {}
      : (message, fields) => {
          const error = fields?.error instanceof Error ? describeError(fields.error) : fields?.error;
          write(`${JSON.stringify({ time: new Date().toISOString(), level, message, ...fields, error })}\n`);
        };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

/** A parser's or a cluster's message may quote the data that it was given, so what is in double quotes is left out. */
function describeError(error: Error): Fields {
  const message = error.message.slice(0, 1_000);
  return {
    name: error.name,
    code: (error as NodeJS.ErrnoException).code,
    message: error.name === 'ThroughlineError' ? message : message.replace(/".*/s, '"…"'),
    stack: error.stack?.split('\n').flatMap((line) => (line.startsWith('    at ') ? [line.trim()] : [])),
  };
}
