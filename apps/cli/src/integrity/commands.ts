import type { Command } from 'commander';
import { examples } from '../shell/help.ts';

export function addIntegrityCommands(program: Command): void {
  program
    .command('verify')
    .description('Check that no record was edited, deleted, inserted or reordered')
    .option(
      '--checkpoint <checkpoint>',
      'one printed earlier and kept elsewhere; exposes a rewritten or shortened ledger',
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('verify', 'verify --json > verified.json', 'verify --checkpoint "$(cat checkpoint.txt)"'),
    )
    .action(async (options, command) => (await import('./verify.ts')).runVerify(options, command));

  program
    .command('reindex')
    .description('Build the lineage index again from the records')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('reindex'))
    .action(async (options) => (await import('./reindex.ts')).runReindex(options));
}
