import type { Command } from 'commander';
import { examples } from '../shell/help.ts';

export function addExploreCommands(program: Command): void {
  const serving = (name: string): Command =>
    program
      .command(name)
      .option('--port <number>', 'the port; 0 takes any free one (default: COT_PORT, else 4280)')
      .option('--no-browser', "don't open the page");

  serving('open')
    .description("Import a repository's agent history, scan its documents and show the page")
    .argument('[dir]', 'a folder in the repository', '.')
    .addHelpText('after', examples('open', 'open ~/my-repo --port 8080'))
    .action(async (folder, flags) => (await import('./open.ts')).open(folder, flags));

  serving('demo')
    .description('Show the page on a small made-up project')
    .addHelpText('after', examples('demo'))
    .action(async (flags) => (await import('./open.ts')).demo(flags));
}
