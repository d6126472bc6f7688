import { type Command, Option } from 'commander';
import { examples } from '../shell/help.ts';

const LEVELS = ['lineage', 'reasoning', 'prompts'];
const SHARING = 'how much leaves this machine (default: COT_SHARE_LEVEL, else reasoning)';

const levelOption = (description: string): Option => new Option('--level <level>', description).choices(LEVELS);
const another = (id: string, ids: string[] = []): string[] => [...ids, id];

function filtering(command: Command): Command {
  return command
    .option('--task <id>', 'only this task; repeat for more', another)
    .option('--session <id>', 'only this session; repeat for more', another);
}

export function addTeamCommands(program: Command): void {
  program
    .command('share')
    .description("Publish this branch's records under a git ref, for reviewers and CI to import")
    .option('--base <ref>', 'what the branch will be merged into (default: the default branch)')
    .option('--remote <name>', 'where to push the ref (default: origin)')
    .addOption(levelOption(SHARING))
    .option('--dry-run', 'only show the preview')
    .option('-y, --yes', "don't ask before publishing")
    .option('--remove', "delete this branch's share")
    .option('--json', 'print JSON')
    .addHelpText('after', examples('share', 'share --base origin/main --level lineage --yes', 'share --remove'))
    .action(async (flags) => (await import('./share.ts')).share(flags));

  filtering(program.command('push'))
    .description('Send the records that a team server lacks, with the token in COT_TOKEN')
    .argument('[url]', 'the server (default: COT_SERVER_URL)')
    .addOption(levelOption(SHARING))
    .option('--dry-run', 'only count what would be sent')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('push https://throughline.example.com', 'push --task US-01 --dry-run'))
    .action(async (url, flags, command) => (await import('./push.ts')).pushCommand(url, flags, command));

  filtering(program.command('export'))
    .description('Write the records as JSON Lines, which `import` reads back')
    .argument('[file]', 'where to write (default: standard output)')
    .addOption(levelOption('how much to write').default('prompts'))
    .addOption(
      new Option('--format <format>', 'agent-trace: only who wrote each line of HEAD, for other tools to show')
        .choices(['records', 'agent-trace'])
        .default('records'),
    )
    .option('--json', 'with a file, print the summary as JSON')
    .addHelpText(
      'after',
      examples(
        'export backup.jsonl',
        'export --task US-01 --level reasoning > us-01.jsonl',
        'export --format agent-trace traces.jsonl',
      ),
    )
    .action(async (file, flags) => (await import('./export.ts')).exportCommand(file, flags));

  program
    .command('prune')
    .description('Drop traces and scope checks that are past their retention; lineage stays')
    .option('--retention-days <days>', 'how long to keep them (default: COT_RETENTION_DAYS)')
    .option('--archive <path>', 'export them first, to a file or into a folder (default: COT_ARCHIVE_DIR)')
    .option('--dry-run', 'only count them')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('prune --dry-run', 'prune --retention-days 180 --archive archive/'))
    .action(async (flags) => (await import('./prune.ts')).pruneCommand(flags));

  program
    .command('erase')
    .description('Remove records for good, and record that they were removed')
    .argument('[ids...]', 'the ids of records')
    .option('--session <id>', 'every record of this session')
    .option('--matching <text>', 'every record that holds this text, in any letter case')
    .option('--dry-run', 'only show what would go')
    .option('-y, --yes', "don't ask before erasing")
    .option('--json', 'print JSON')
    .addHelpText('after', examples('erase --matching "Project Falcon" --dry-run', 'erase --session 3f2a9c1b --yes'))
    .action(async (ids, flags, command) => (await import('./erase.ts')).erase(ids, flags, command));

  program
    .command('secrets')
    .description("Find stored records that today's rules would redact. Exits 1 while there are any")
    .option('--erase', 'erase those records')
    .option('-y, --yes', "don't ask before erasing")
    .option('--json', 'print JSON')
    .addHelpText('after', examples('secrets', 'secrets --erase --yes'))
    .action(async (flags) => (await import('./secrets.ts')).secrets(flags));
}
