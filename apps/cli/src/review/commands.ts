import { type Command, Option } from 'commander';
import { examples } from '../shell/help.ts';
import type { ReviewOptions } from './review.ts';

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description("Show a branch's diff by goal, with its reasons, what was tested and what strayed")
    .argument('[head]', 'a branch or commit; without it, uncommitted and untracked work counts too')
    .option('--base <ref>', 'what to compare with (default: the default branch)')
    .option('-p, --patch', "print each goal's hunks")
    .option('--full', 'list every file, commit and piece of evidence')
    .option('--strict [kinds]', 'exit 1 on a note of these kinds, such as tests_failed,out_of_scope (default: any)')
    .option('--html <file>', 'also write the review as one page that needs no server')
    .addOption(
      new Option(
        '--level <level>',
        'how much of the records to show (default: all; with --html, as share does)',
      ).choices(['lineage', 'reasoning', 'prompts']),
    )
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'review',
        'review --patch',
        'review HEAD --html review.html',
        'review HEAD --base origin/main --strict tests_failed,out_of_scope',
      ),
    )
    .action(async (head: string | undefined, options: ReviewOptions) =>
      (await import('./review.ts')).reviewCommand(head, options),
    );
}
