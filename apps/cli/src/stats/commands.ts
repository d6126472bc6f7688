import type { Command } from 'commander';
import { examples } from '../shell/help.ts';
import { parseLimit } from '../shell/limit.ts';

export interface StatsOptions {
  since?: string;
  limit: number;
  all?: boolean;
  json?: boolean;
}

export function addStatsCommand(program: Command): void {
  program
    .command('stats')
    .summary('Sum up the work: goals, lines and tokens')
    .description("Show what needs attention, recent goals, who wrote today's lines, and where the tokens went.")
    .option('--since <date>', 'leave out earlier work; the lines are always those of today')
    .option('--limit <number>', 'how many rows each list has', parseLimit, 8)
    .option('--all', 'read every file, however long that takes; without it, the next run goes on')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('stats', 'stats --since 2026-03-01', 'stats --all --json'))
    .action(async (options) => (await import('./stats.ts')).statsCommand(options));
}
