import type { Commit, Context, Match } from '../ports/index.ts';
import { type GoalRow, SHORT_SHA } from '../records/index.ts';
import { termsOf } from '../text/index.ts';
import { type Candidate, MAX_CANDIDATES, type Source } from './found.ts';
import { distanceOf, EXACT, fold, holdsAll, type Sought } from './sought.ts';

/** Older commits are found only by their hash. */
const SEARCHED_COMMITS = 10_000;

const NEWEST = { order: ['updated_at'], descending: true, limit: MAX_CANDIDATES } as const;

async function goalsWith({ store }: Context, { given, text, words }: Sought): Promise<GoalRow[]> {
  const terms = termsOf(words.join(' '));
  const where: Match<'goal'>[] = [{ id: given }];
  if (terms.length > 0 || words.length === 0) where.push({ label: { contains: terms.map((term) => ` ${term}`) } });
  if (isHash(text)) where.push({ shas: text.slice(0, SHORT_SHA) });
  return (await store.find([{ from: 'goal', where, ...NEWEST }]))[0];
}

export const findGoals: Source = async (ctx, sought) =>
  (await goalsWith(ctx, sought)).map(({ id, title, updated_at }) => ({
    kind: 'goal',
    id,
    title,
    at: updated_at || null,
    distance: id === sought.given ? EXACT : distanceOf(sought, fold(title)),
  }));

export const findTasks: Source = async ({ store }, sought) => {
  const [named, [rows]] = await Promise.all([
    store.get('task', [sought.given, sought.given.toUpperCase()]),
    store.find([{ from: 'task', where: { label: { contains: sought.words } }, ...NEWEST }]),
  ]);
  return [...named.filter((row) => row !== null), ...rows].map(({ id, title, updated_at }) => ({
    kind: 'task',
    id,
    key: title === null ? null : id,
    title: title ?? id,
    at: updated_at || null,
    distance: Math.min(distanceOf(sought, fold(id)), distanceOf(sought, fold(title ?? id))),
  }));
};

const isHash = (text: string): boolean => /^[0-9a-f]{7,64}$/.test(text);

type Made = Pick<Commit, 'sha' | 'subject'> & Pick<Candidate, 'at' | 'goalId'>;

/** The checkout's commits. Where there is none, or a squash has replaced the hash, those that goals saw being made. */
async function commitsFor(ctx: Context, sought: Sought): Promise<Made[]> {
  const { workspace } = ctx;
  const [named, latest = []] = await Promise.all([
    isHash(sought.text) ? workspace?.commit(sought.text) : null,
    workspace?.latestCommits(SEARCHED_COMMITS),
  ]);
  const held = [...(named ? [named] : []), ...latest].map(({ sha, subject, committedAt }) => ({
    sha,
    subject,
    at: committedAt,
  }));
  if (workspace && (named || !isHash(sought.text))) return held;
  const seen = (await goalsWith(ctx, sought)).flatMap(({ id, commits }) =>
    commits.flatMap(({ sha, subject }) => (sha ? { sha, subject: subject ?? '', goalId: id } : [])),
  );
  return [...held, ...seen];
}

export const findCommits: Source = async (ctx, sought) => {
  const { text } = sought;
  const hasHash = ({ sha }: Made) =>
    (text.length >= 4 && sha.startsWith(text)) || (isHash(text) && text.startsWith(sha));
  return (await commitsFor(ctx, sought))
    .filter((commit) => hasHash(commit) || holdsAll(sought, fold(commit.subject)))
    .map(({ sha, subject, ...rest }) => ({
      ...rest,
      kind: 'commit',
      id: sha,
      key: sha.slice(0, SHORT_SHA),
      title: subject,
      distance: isHash(text) && hasHash({ sha, subject }) ? EXACT : distanceOf(sought, fold(subject)),
    }));
};
