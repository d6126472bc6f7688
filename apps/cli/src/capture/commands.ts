import { installedNames } from '@throughline/agents/clients';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { examples } from '../shell/help.ts';

const AGENTS = installedNames();

function agentList(value: string, earlier: string[] = []): string[] {
  const named = value.split(',').map((name) => name.trim().toLowerCase());
  if (named.every((name) => AGENTS.includes(name))) return [...earlier, ...named];
  throw new InvalidArgumentError(`Choose from ${AGENTS.join(', ')}.`);
}

export function addCaptureCommands(program: Command): void {
  program
    .command('init')
    .description('Set up live capture for the agents that you use here')
    .option('--agent <name>', `${AGENTS.join(', ')}; may be repeated (default: those in use)`, agentList)
    .option('--global', 'put the hooks in your own settings, so that they also run in subfolders and new worktrees')
    .option('--remove', 'undo it, and keep the records')
    .addOption(new Option('--import', 'also import past sessions, without asking').conflicts('remove'))
    .option('--no-import', "don't offer to import past sessions")
    .option('--dry-run', 'say what would change, and change nothing')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('init', `init --agent ${AGENTS[0]} --agent ${AGENTS[1]} --import`, 'init --global', 'init --remove'),
    )
    .action(async (options) => (await import('./init.ts')).init(options));

  program
    .command('doctor')
    .description('Say whether capture works for each agent, and what to do where it does not')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('doctor', 'doctor --json'))
    .action(async (options) => (await import('./doctor.ts')).doctor(options));

  // The launcher runs the hook from a bundle of its own. This only describes it.
  program
    .command('hook')
    .description("Take one agent event from standard input. The agents' settings run it; it always exits 0")
    .option('--agent <name>', 'the agent whose settings run it')
    .option('--warn', 'for a call that other hooks have reported, only print its scope warning')
    .addHelpText('after', examples('hook < event.json'));

  program
    .command('drain', { hidden: true })
    .description('Store the spooled events. The hook starts this itself')
    .option('--linger', 'stay until the agents fall idle')
    .option('--advise <event>', "print the scope warning for an event's changes")
    .action(async (options) => (await import('./drain.ts')).runDrain(options));
}
