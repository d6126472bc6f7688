import type { Command } from 'commander';
import { examples } from '../shell/help.ts';

export function addLinesCommands(program: Command): void {
  program
    .command('why')
    .summary('Say why a line, a file or a commit exists')
    .description(
      'Say why a line exists: the goal that it was written for, the words that give its reason, who wrote it, and ' +
        'the way up to its requirement. A line that no recorded edit holds is "unknown", with what else is known of it.',
    )
    .argument('[path[:line[-line]]]', 'a file, a line or a range of lines')
    .option('--commit <ref>', 'explain a commit instead, and say who had written the lines that it removed')
    .option('--at <ref>', 'ask about the file as it was in this commit')
    .option('--history', "list the line's earlier versions, each with its reason")
    .option('--full', 'print more reasons, and the prompt and reasoning whole')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('why src/cart.ts:42', 'why src/cart.ts:40-55', 'why src/cart.ts:42 --history', 'why --commit HEAD'),
    )
    .action(async (place: string | undefined, options: WhyOptions, command: Command) => {
      if (options.commit !== undefined && place === undefined) {
        if (options.at !== undefined || options.history) command.error('error: --at and --history go with a path');
        return (await import('./commit.ts')).whyCommitCommand(options.commit, options);
      }
      if (!place || options.commit !== undefined) command.error('error: give either a path or --commit');
      const { parsePlace, whyCommand } = await import('./why.ts');
      const question = parsePlace(place);
      if (options.history && (question.line === undefined || question.endLine)) {
        command.error('error: --history follows one line, such as src/cart.ts:42');
      }
      return whyCommand(question, options);
    });

  program
    .command('step')
    .description('Print all that was said in one step, such as one that `why` quotes')
    .argument('<id>', "a step's id, or the start of it")
    .option('--json', 'print JSON')
    .addHelpText('after', examples('step 895eb7e2'))
    .action(async (id: string, options: { json?: boolean }) => (await import('./step.ts')).stepCommand(id, options));

  program
    .command('blame')
    .description('Show a file with the agent and the goal behind each line')
    .argument('<path>', 'a file in this repository')
    .option('--json', 'print the ranges as JSON')
    .addHelpText('after', examples('blame src/cart.ts', 'blame src/cart.ts --json'))
    .action(async (path: string, options: { json?: boolean }) =>
      (await import('./blame.ts')).blameCommand(path, options),
    );
}

export interface WhyOptions {
  commit?: string;
  at?: string;
  history?: boolean;
  full?: boolean;
  json?: boolean;
}
