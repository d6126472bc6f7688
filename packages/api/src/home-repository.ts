import type { ApiRequest } from './request.ts';

const REPOSITORIES_COMPARED = 50;

/**
 * The repository to open on. A team server's own is only the folder that it was started in, so unless that has steps,
 * it is the one with the latest step. Only the request's tenant is looked at.
 */
export async function homeRepository({ ctx, caller, service }: ApiRequest): Promise<string> {
  const own = ctx.repository;
  if (own !== service.context.repository || (ctx.workspace && !caller.grant)) return own;
  const latestStep = async (repository: string): Promise<string> => {
    const { store } = service.contextFor(ctx.tenant, repository);
    const [[step]] = await store.find([{ from: 'trace', order: ['timestamp'], descending: true, limit: 1 }]);
    return step?.timestamp ?? '';
  };
  if (await latestStep(own)) return own;

  const names = (await service.backend.repositories(ctx.tenant)).slice(0, REPOSITORIES_COMPARED);
  const times = await Promise.all(names.map(latestStep));
  const latest = times.toSorted().at(-1);
  if (latest) return names[times.indexOf(latest)] ?? own;
  return names.includes(own) ? own : (names[0] ?? own);
}
