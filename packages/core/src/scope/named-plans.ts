import { isTaskId } from '../citations/index.ts';
import { artifactType, isDocumentPath, repositoryPath } from '../paths/index.ts';
import { plannedChanges } from '../plans/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import type { RevisionRecord } from '../records/index.ts';
import { covers } from './entry-match.ts';
import type { Declaration } from './intents.ts';

/** A roadmap or a list of to-dos is no plan for one piece of work. */
const PLAN_NAME = /(?:^|[^a-z])plan(?:[^a-z/][^/]*)?\.\w+$|(?:^|\/)plans\/[^/]+$/i;

/** The plan documents that prompts name, where the turn then worked on a file of the plan. */
export async function namedPlans(ctx: Context, revisions: readonly RevisionRecord[]): Promise<Declaration[]> {
  const declarations: Declaration[] = [];
  const seen = new Set<string | null>([null]);
  for (const { turn_id, task_id, cited, created_at } of revisions) {
    // A prompt that cites a plan's task asks for that task alone.
    if (seen.size === seen.add(turn_id).size || cited.ids.some(isTaskId)) continue;
    for (const written of cited.paths.filter((path) => isDocumentPath(path) && PLAN_NAME.test(path))) {
      const plan = await planAt(ctx, written, created_at);
      const changes = plannedChanges(plan?.text ?? '');
      const files = changes.flatMap(({ paths }) =>
        paths.flatMap((path) => repositoryPath(path)?.concat(path.endsWith('/') ? '/' : '') ?? []),
      );
      const isCarriedOut = revisions.some(
        ({ turn_id: turn, artifact_path: path }) =>
          turn === turn_id &&
          artifactType(path) !== 'plan' &&
          files.some((entry) => covers(entry, path) || path.endsWith(`/${entry}`)),
      );
      if (!plan || !isCarriedOut) continue;
      const line = plan.text.split('\n').findIndex((text) => text.trim() === changes[0]?.words) + 1;
      declarations.push({
        source: 'plan',
        files: [...new Set(files)],
        words: changes.map(({ words }) => words).join('\n'),
        place: { path: plan.path, line: Math.max(line, 1) },
        trace_id: turn_id,
        task_id,
        turn_id,
        declared_at: new Date(Date.parse(created_at) - 1).toISOString(),
        whole: plan.text,
      });
    }
  }
  return declarations;
}

/** As the checkout has it, else as it was last committed before the work, else as it was scanned. */
async function planAt(ctx: Context, written: string, time: string): Promise<{ path: string; text: string } | null> {
  const documents = await findAll(ctx.store, { from: 'document', where: { checkout: ctx.checkout, present: true } });
  const [only, rival] = documents.filter(
    ({ path }) => `/${path}`.endsWith(`/${written}`) || written.endsWith(`/${path}`),
  );
  const document = documents.find(({ path }) => path === written) ?? (rival ? undefined : only);
  const path = document?.path ?? repositoryPath(written);
  if (path === null) return null;
  const source = await ctx.workspace?.source(path);
  const text =
    source && 'text' in source
      ? source.text
      : ((await ctx.workspace?.committedBefore(path, time))?.text ??
        document?.parts.map((part) => part.text).join('\n'));
  return text ? { path, text } : null;
}
