import { ThroughlineError } from '../errors/index.ts';
import { repositoryPath } from '../paths/index.ts';
import type { Context, Match } from '../ports/index.ts';
import { historyMatch, type Listing } from '../queries/index.ts';
import { artifactId, SHORT_SHA } from '../records/index.ts';
import { termsOf } from '../text/index.ts';

const MAX_SEARCH_WORDS = 20;

export interface GoalFilter {
  /** Words that each begin a word of its title, request, plan or commit subjects. */
  search?: string | null | undefined;
  taskId?: string | null | undefined;
  sessionId?: string | null | undefined;
  agentId?: string | null | undefined;
  /** A file that it changed, under any of its names. */
  path?: string | null | undefined;
  /** A commit that it made. */
  commit?: string | null | undefined;
  /** Whether it changed or committed anything. */
  hasChanges?: boolean | null | undefined;
  /** The ids to choose from. */
  among?: readonly string[] | undefined;
}

/** Most recently active first. */
export async function goalListing(ctx: Context, filter: GoalFilter = {}): Promise<Listing<'goal'>> {
  const { search, taskId, sessionId, agentId, path, commit, hasChanges, among } = filter;
  if (commit != null && !new RegExp(`^[0-9a-f]{${SHORT_SHA},64}$`, 'i').test(commit))
    throw new ThroughlineError('BAD_INPUT', `A commit is given by at least ${SHORT_SHA} digits of its hash.`);
  const [found, ...others] = [
    ...(search?.trim() ? await goalsWithWords(ctx, search) : []),
    ...(among ? [new Set(among)] : []),
    ...(path != null ? [await goalsOfFile(ctx, path)] : []),
  ];
  const where: Match<'goal'> = {
    id: found && { in: [...found].filter((id) => others.every((ids) => ids.has(id))) },
    task_ids: taskId ?? undefined,
    session_ids: sessionId ?? undefined,
    agent_ids: agentId ?? undefined,
    shas: commit?.slice(0, SHORT_SHA).toLowerCase(),
    has_changes: hasChanges ?? undefined,
  };
  return { from: 'goal', where, order: ['updated_at'], descending: true };
}

async function goalsWithWords({ store }: Context, search: string): Promise<Set<string>[]> {
  const words = [...new Set(termsOf(search))];
  if (words.length > MAX_SEARCH_WORDS)
    throw new ThroughlineError('LIMIT_EXCEEDED', `Search goals with at most ${MAX_SEARCH_WORDS} words.`);
  if (words.length === 0) return [new Set()];
  const matches = await store.aggregate(
    words.map((word) => ({ from: 'goal', where: { label: { contains: ` ${word}` } }, by: ['id'] })),
  );
  return matches.map((groups) => new Set(groups.map(({ key }) => String(key[0]))));
}

async function goalsOfFile({ store }: Context, path: string): Promise<Set<string>> {
  const [artifact] = await store.get('artifact', [artifactId(repositoryPath(path) ?? path)]);
  if (!artifact) return new Set();
  const [turns = []] = await store.aggregate([{ from: 'revision', where: historyMatch(artifact), by: ['turn_id'] }]);
  const ids = turns.flatMap(({ key }) => key[0] ?? []);
  const [goals = []] = await store.aggregate([{ from: 'turn', where: { id: { in: ids } }, by: ['goal_id'] }]);
  return new Set(goals.map(({ key }) => String(key[0])));
}
