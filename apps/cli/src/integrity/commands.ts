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
    .command('disputes')
    .description('List versions from elsewhere that contradict what this store holds')
    .option('--accept <id...>', 'serve these from now on, and let their senders update them')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('disputes', 'disputes --accept 5b0c41e7-…'))
    .action(async (options) => (await import('./disputes.ts')).runDisputes(options));

  program
    .command('reindex')
    .description('Build the lineage index again from the records')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('reindex'))
    .action(async (options) => (await import('./reindex.ts')).runReindex(options));
}
