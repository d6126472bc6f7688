import { importedTitles } from '@throughline/agents/clients';
import type { Command } from 'commander';
import { examples } from '../shell/help.ts';

export function addImportCommands(program: Command): void {
  program
    .command('import')
    .summary("Record past work from agents' transcripts, evidence or an export")
    .description(
      "Record past work from agents' transcripts, evidence or an export, each recognised by its content. " +
        `With no path, it finds this repository's history in the folders of ${importedTitles('and')}, ` +
        "reads Entire's checkpoints and the Agent Trace records in .agent-trace, " +
        'and fetches what others have published with `share`. ' +
        'Importing twice adds nothing.',
    )
    .argument('[path...]', "files or folders, which count as this repository's wherever they were recorded")
    .option('--root <folder>', 'where the repository was when they were recorded, if the guess is wrong')
    .option('--refresh', 'read unchanged files again, and replace what they gave before')
    .option('--own', 'the named exports are your own backups: count them as observed here')
    .option('--remote <name>', 'with no path, where to fetch shared records from (default: origin)')
    .option('--no-fetch', "with no path, don't fetch shared records")
    .option('--json', 'print the summary as JSON')
    .addHelpText(
      'after',
      examples('import', 'import session.jsonl', 'import ./from-ci --root /builds/shop', 'import --refresh'),
    )
    .action(async (paths, flags, command) => (await import('./import.ts')).importCommand(paths, flags, command));
}
