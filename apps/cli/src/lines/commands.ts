import type { Command } from 'commander';
import { examples } from '../shell/help.ts';

export function addLinesCommands(program: Command): void {
  program
    .command('why')
    .summary('Say who wrote a line or a file, what they were asked, and what it serves')
    .description(
      'Say which agent wrote a line or a file, what it was asked, what it was thinking, and the way up to the ' +
        'requirement. A line without evidence is "unknown".',
    )
    .argument('[path[:line]]', 'a file, with or without a line number')
    .option('--commit <ref>', 'list the steps behind a commit instead')
    .option('--full', 'print prompts and reasoning whole')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('why src/cart.ts:42', 'why src/cart.ts', 'why --commit HEAD'))
    .action(async (place: string | undefined, options: WhyOptions, command: Command) => {
      if (options.commit !== undefined && place === undefined) {
        return (await import('./commit.ts')).whyCommit(options.commit, options);
      }
      if (!place || options.commit !== undefined) command.error('error: give either a path or --commit');
      return (await import('./why.ts')).whyCommand(place, options);
    });

  program
    .command('blame')
    .description('Show a file with the agent and the request behind each line')
    .argument('<path>', 'a file in this repository')
    .option('--json', 'print the ranges as JSON')
    .addHelpText('after', examples('blame src/cart.ts', 'blame src/cart.ts --json'))
    .action(async (path: string, options: { json?: boolean }) =>
      (await import('./blame.ts')).blameCommand(path, options),
    );
}

export interface WhyOptions {
  commit?: string;
  full?: boolean;
  json?: boolean;
}
