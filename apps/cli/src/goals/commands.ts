import type { Command } from 'commander';
import { examples } from '../shell/help.ts';
import { parseLimit } from '../shell/limit.ts';

export interface GoalsOptions {
  file?: string;
  task?: string;
  session?: string;
  commit?: string;
  changes?: boolean;
  limit: number;
  full?: boolean;
  json?: boolean;
}

export function addGoalsCommand(program: Command): void {
  program
    .command('goals')
    .summary('List, search or show what people set out to do')
    .description(
      'List goals, newest first. Words search their titles, and an id shows one goal with its turns and plan.',
    )
    .argument('[words-or-id...]', "words that each begin one in the goal's title, request or commits; or a goal's id")
    .option('--file <path>', 'only those that changed this file')
    .option('--task <id>', 'only those with a step in this task')
    .option('--session <id>', 'only those of this session')
    .option('--commit <ref>', 'only those that made this commit or whose changes it holds')
    .option('--changes', 'leave out those that changed and committed nothing')
    .option('--limit <number>', 'how many to list', parseLimit, 20)
    .option('--full', "show one goal's request, plan and lists whole")
    .option('--json', 'print JSON')
    .addHelpText('after', examples('goals', 'goals rate limit', 'goals --file src/cart.ts', 'goals 3f2a9c1b --full'))
    .action(async (words, options) => (await import('./goals.ts')).goals(words.join(' '), options));
}
