import { rebuildIndex } from '@throughline/core/indexing';
import { countRows } from '@throughline/core/ports';
import { counted } from '@throughline/core/text';
import { oneLine, print, printJson } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';

/** Covers each of the tenant's repositories, as `verify` does. */
export function runReindex({ json }: { json?: boolean }): Promise<void> {
  return withProject(async ({ backend, context, contextFor }) => {
    const repositories = [];
    for (const repository of new Set([context.repository, ...(await backend.repositories(context.tenant))])) {
      const ctx = contextFor(context.tenant, repository);
      await rebuildIndex(ctx);
      const artifacts = await countRows(ctx.store, 'artifact');
      const links = await countRows(ctx.store, 'link');
      const tasks = await countRows(ctx.store, 'task');
      repositories.push({ repository, artifacts, links, tasks });
      if (!json)
        print(
          `Rebuilt ${oneLine(repository)}: ${counted(artifacts, 'artifact')}, ${counted(links, 'link')}, ${counted(tasks, 'task')}.`,
        );
    }
    if (json) printJson({ repositories });
  });
}
