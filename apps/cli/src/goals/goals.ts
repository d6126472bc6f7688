import { goalAnswer, goalListing, goalNamed, goalSummary, goalsOfTurns } from '@throughline/core/goals';
import { creditCommit } from '@throughline/core/lines';
import { type Context, findAll } from '@throughline/core/ports';
import { readPage } from '@throughline/core/queries';
import { counted } from '@throughline/core/text';
import { print, printJson } from '../shell/output.ts';
import { typedPath, withFreshProject } from '../shell/project.ts';
import type { GoalsOptions } from './commands.ts';
import { goalTable, goalText } from './text.ts';

export function goals(words: string, options: GoalsOptions): Promise<void> {
  return withFreshProject(async (project) => {
    const { context } = project;
    const named = words ? await goalNamed(context, words) : null;
    if (named) {
      const answer = await goalAnswer(context, named);
      return options.json ? printJson(answer) : print(goalText(answer, options.full ?? false));
    }
    const filter = {
      search: words || undefined,
      path: options.file && typedPath(project, options.file),
      taskId: options.task,
      sessionId: options.session,
      hasChanges: options.changes,
      among: options.commit === undefined ? undefined : await goalsOfCommit(context, options.commit),
    };
    const page = await readPage(context, await goalListing(context, filter), { first: options.limit });
    const total = page.pageInfo.hasNextPage ? await page.totalCount() : page.nodes.length;
    const found = page.nodes.map(goalSummary);
    if (options.json) return printJson({ total, goals: found });
    if (total === 0) {
      const narrowed = Object.values(filter).some((value) => value !== undefined);
      return print(narrowed ? 'No goal matches. `throughline search` looks through every step.' : NONE_YET);
    }
    const count =
      total === found.length ? counted(total, 'goal') : `The newest ${found.length} of ${counted(total, 'goal')}`;
    print(`${goalTable(found)}\n\n${count}. \`throughline goals ID\` shows one.`);
  });
}

const NONE_YET = 'No goals yet. `throughline import` reads past sessions, and `throughline init` records new ones.';

/** By content, which survives a rebase, and by hash, which finds a commit whose edits were not recorded. */
async function goalsOfCommit(ctx: Context, ref: string): Promise<string[]> {
  const { commit, revisions } = await creditCommit(ctx, ref);
  const turns = revisions.flatMap(({ turn_id }) => turn_id ?? []);
  const made = await findAll(ctx.store, await goalListing(ctx, { commit: commit.sha }));
  return [...(await goalsOfTurns(ctx, turns)).values(), ...made].map(({ id }) => id);
}
