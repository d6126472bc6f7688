import { Argument, type Command, InvalidArgumentError } from 'commander';
import { examples } from '../shell/help.ts';

const KINDS = [
  'decomposition',
  'cycle',
  'review',
  'mutation',
  'ci',
  'rework',
  'outcome',
  'escalation',
  'retrospective',
  'queue',
  'config',
];

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 604_800) return Number(text);
  throw new InvalidArgumentError('Give a number of seconds, above 0 and at most 604800.');
}

function days(text: string): number {
  if (/^[1-9]\d{0,3}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number of days.');
}

export function addEvidenceCommands(program: Command): void {
  program
    .command('audit')
    .description("Check a task's gates, thinking and trail")
    .argument('[task]', 'a task, bead or slice id; without it, all tasks')
    .option('--strict', 'exit 1 unless the evidence is complete and passes')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('audit', 'audit cart-12 --strict', 'audit cart-12 --json'))
    .action(async (task, options) => (await import('./audit.ts')).audit(task, options));

  program
    .command('gate')
    .description('Run a gate, append its receipt, and exit with its status')
    .usage('[options] <gate> -- <command...>')
    .argument('<gate>', "the gate's id, such as lint")
    .argument('<command...>', 'the command, which runs without a shell')
    .option('--task <id>', 'the task or bead (default: COT_TASK_ID, else the started task)')
    .option('--batch <name>', 'the batch (default: all runs on the same tracked code)')
    .option('--timeout <seconds>', 'stop it after this long', seconds)
    .option('--stall <seconds>', 'stop it after this long without output', seconds)
    .option('--log <path>', 'the log (default: the gate_runs.jsonl that is there, else in .kilocode/)')
    .addHelpText(
      'after',
      examples('gate lint --task cart-12 -- npm run lint', 'gate unit --task cart-12 --timeout 600 -- pytest -q'),
    )
    .action(async (gate, command, options, self) => (await import('./receipts.ts')).gate(gate, command, options, self));

  program
    .command('manifest')
    .description("Append a finished workflow's list of receipts")
    .argument('<task>', 'the task or bead')
    .requiredOption('--workflow <name>', 'the workflow that finished')
    .option('--thinking <paths...>', 'its thinking exports', [])
    .option('--completed-at <time>', 'when it finished (default: now)')
    .option('--log <path>', 'the log (default: receipt_manifests.jsonl, beside the gate runs)')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('manifest cart-12 --workflow build --thinking .kilocode/thinking/cart-12-prep.json'))
    .action(async (task, options) => (await import('./receipts.ts')).manifest(task, options));

  const trail = program
    .command('trail')
    .description('Write to a .factory trail, or sum it up')
    .addHelpText('after', examples('trail write cycle cycle.json --slice checkout', 'trail summary'));
  trail
    .command('write')
    .description('Validate a record, and write it under the lifecycle rules')
    .addArgument(new Argument('<kind>', 'what the record is').choices(KINDS))
    .argument('[file]', 'the record, as JSON (default: standard input)')
    .option('--slice <id>', "the slice (default: the record's slice_id, else COT_TASK_ID)")
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples('trail write cycle cycle.json --slice checkout', 'trail write outcome < outcome.json'),
    )
    .action(async (kind, file, options, self) => (await import('./trail.ts')).write(kind, file, options, self));
  trail
    .command('summary')
    .description('Show the slices, the daily figures, and what waits for a person')
    .option('--days <count>', 'how many days the trend covers', days, 7)
    .option('--write', 'regenerate daily-summary.json and trend.json')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('trail summary', 'trail summary --write'))
    .action(async (options) => (await import('./summary.ts')).summary(options));
}
