import { type Command, Option } from 'commander';
import { examples } from '../shell/help.ts';
import type { PrOptions } from './pr.ts';
import type { ScopeOptions } from './scope.ts';
import type { StartOptions } from './task.ts';

const WHICH_TASK = 'by default the started task, else this branch, else the task last worked on';

export function addScopeCommands(program: Command): void {
  const task = program
    .command('task')
    .description('Start a task and declare its scope, or end it')
    .addHelpText('after', examples('task start T012 --files src/cart.ts test/', 'task end'));

  task
    .command('start')
    .description("File this checkout's next steps under a task. Starting it again widens its scope")
    .argument('<id>', 'any name, such as a ticket or an id in tasks.md')
    .option('--files <paths...>', 'the files, folders and globs that it will change')
    .option('--title <text>', 'what it is for')
    .option('--epic <id>', 'the epic that it belongs to')
    .option('--json', 'print JSON')
    .addHelpText('after', examples("task start CART-7 --files src/cart.ts 'test/**/cart*'"))
    .action(async (id: string, options: StartOptions) => (await import('./task.ts')).startCommand(id, options));

  task
    .command('end')
    .description('End a task, and store and print its final scope check')
    .argument('[id]', 'by default the started task')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('task end'))
    .action(async (id: string | undefined, options: ScopeOptions) =>
      (await import('./task.ts')).endCommand(id, options),
    );

  program
    .command('scope')
    .description('Compare the files that a task changed with those that it declared')
    .argument('[task]', WHICH_TASK)
    .option('--base <ref>', "judge each goal behind this branch's changes since <ref>")
    .option('--strict', 'exit 1 on unexpected files, or where there are no records to judge')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('scope', 'scope CART-7 --strict', 'scope --base main'))
    .action(async (id: string | undefined, options: ScopeOptions) =>
      (await import('./scope.ts')).scopeCommand(id, options),
    );

  program
    .command('pr')
    .description('Write a pull request description: reasoning, lineage, scope and test results')
    .argument('[task]', WHICH_TASK)
    .option('--base <ref>', "cover this branch's changes since <ref>, whatever tasks they span")
    .option(
      '--tests <results...>',
      'JUnit XML files or folders of them, a JSON file of counts, or counts such as unit=41/42',
    )
    .addOption(
      new Option(
        '--level <level>',
        'how much of the records to show (default: COT_SHARE_LEVEL, else reasoning)',
      ).choices(['lineage', 'reasoning', 'prompts']),
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'pr CART-7',
        'pr --base main --tests reports/junit.xml | gh pr create --title "Cart totals" --body-file -',
      ),
    )
    .action(async (id: string | undefined, options: PrOptions) => (await import('./pr.ts')).prCommand(id, options));
}
