import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples } from '../shell/help.ts';

function percentage(text: string): number {
  const value = Number(text.replace(/%$/, ''));
  if (!/^\d/.test(text) || !(value <= 100)) throw new InvalidArgumentError('Give a percentage from 0 to 100.');
  return value;
}

export function addRequirementsCommands(program: Command): void {
  program
    .command('impact')
    .summary('List what to check again when a requirement or file changes')
    .description('List everything downstream of a requirement or a file, grouped by type.')
    .argument('<id-or-path>', 'a requirement, with its feature where ids repeat, or a file')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('impact US-01', 'impact 004-signup/FR-001', 'impact docs/design.md'))
    .action(async (target, options) => (await import('./impact.ts')).showImpact(target, options));

  program
    .command('coverage')
    .summary('Show which requirements have a design, code and a test')
    .description('Show which requirements have a design, code and a test, and the agent-written files that serve none.')
    .option('--epic <id>', 'list the requirements of one feature, as the summary names it')
    .option('--all', 'list every requirement, however many there are')
    .option('--fail-under <percent>', 'exit 1 if a smaller share of requirements has code and a test', percentage)
    .addOption(new Option('--csv', 'print a traceability matrix').conflicts('json'))
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('coverage', 'coverage --epic 004', 'coverage --fail-under 80', 'coverage --csv > matrix.csv'),
    )
    .action(async (options) => (await import('./coverage.ts')).showCoverage(options));

  program
    .command('scan')
    .summary('Read requirements, designs and plans, and link them')
    .description('Read requirements, designs and plans, link them, and report what could not be resolved.')
    .option('--all', 'list every problem, not only the first of each kind')
    .option('--full', 'read every file again, changed or not')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('scan', 'scan --all', 'scan --json'))
    .action(async (options) => (await import('./scan.ts')).runScan(options));

  program
    .command('link')
    .summary('Add, retract or confirm a link')
    .description('Add a link, retract a wrong one, or confirm a stale one. Later scans respect it.')
    .argument('<parent>', 'the requirement or file upstream')
    .argument('<child>', 'what comes from it')
    .addOption(new Option('--retract', 'say that the link is wrong').conflicts(['confirm', 'requirement']))
    .addOption(
      new Option('--confirm', 'say that the file still meets the changed requirement').conflicts('requirement'),
    )
    .option('--requirement <id>', 'the requirement that a link from a design or file serves')
    .option('--evidence <text>', 'why, for whoever checks it later')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('link US-01 src/cart.ts', 'link US-01 src/log.ts --retract', 'link US-01 src/cart.ts --confirm'),
    )
    .action(async (parent, child, options) => (await import('./link.ts')).runLink(parent, child, options));
}
