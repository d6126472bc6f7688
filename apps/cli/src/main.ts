import { ThroughlineError } from '@throughline/core/errors';
import { CommanderError } from 'commander';
import { createProgram } from './program.ts';
import { warn } from './shell/output.ts';

// A reader such as `head` may close the pipe early, which is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`throughline: can't write the output: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? undefined : 1);
});
process.stderr.on('error', () => {});

function exitStatus(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  const expected = error instanceof ThroughlineError || (error instanceof Error && 'syscall' in error);
  warn(`throughline: ${expected ? error.message : error instanceof Error ? error.stack : String(error)}`);
  return 1;
}

createProgram()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = exitStatus(error);
  });
