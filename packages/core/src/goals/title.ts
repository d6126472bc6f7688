import { SHARE_LEVELS, type ShareLevel } from '../ports/index.ts';
import type { GoalRow, Title, TitleSource, TurnDigest } from '../records/index.ts';
import { has, workplace, works } from './evidence.ts';
import { filesTitle } from './wording.ts';
import { shareIn, topicTerms } from './words.ts';

/** More commits than this are a series, and no one subject speaks for it. */
const FEW_COMMITS = 3;
const HOUSEKEEPING =
  /^(?:wip|fixup!|squash!|merge|revert|address|style\b|(?:\w+(?:\(.*\))?: )?(?:fix |apply )?(?:lint|gofmt|format|typo|review))/i;

/** The best title that may be shown at a sharing level. A task that has no title has none at any level. */
export function titleAt({ titles }: { titles: readonly Title[] }, level: ShareLevel): string | null {
  return titles.find((title) => SHARE_LEVELS.indexOf(title.level) <= SHARE_LEVELS.indexOf(level))?.text ?? null;
}

/** Of titles in order of merit, the first and those that stand in for it at lower levels. */
export function withStandIns(ranked: readonly Title[]): Title[] {
  const kept: Title[] = [];
  for (const { text, source, level } of ranked) {
    const last = kept.at(-1);
    if (!last || SHARE_LEVELS.indexOf(level) < SHARE_LEVELS.indexOf(last.level)) kept.push({ text, source, level });
  }
  return kept;
}

/** A task is named for the goal that changed most in it, else for its first. A list of files is no name for one. */
export function taskTitles(taskId: string, goalsInOrder: readonly GoalRow[]): Title[] {
  const shares = goalsInOrder.flatMap((goal) => goal.shares.filter((share) => share.task_id === taskId));
  const [main] = shares.sort((a, b) => b.edits - a.edits);
  return main?.titles.filter(({ source }) => source !== 'files') ?? [];
}

/** Titles for a goal's turns, or for the part of them that was filed under one task. */
export function titlesOf(turns: readonly TurnDigest[], taskId: string | null = null): Title[] {
  const from = (source: TitleSource, among = turns): TurnDigest['names'] =>
    among.flatMap(({ names }) => names.filter((name) => name.source === source));
  const inTask = (names: TurnDigest['names']): TurnDigest['names'] =>
    taskId === null ? names : names.filter((name) => name.task_id === taskId);

  const built = turns.filter(works);
  const places = new Set(
    built.flatMap((turn) => [
      workplace(turn),
      ...turn.tasks.map(({ id, named, edits }) => (named && edits > 0 ? id : null)),
    ]),
  );
  places.delete(null);
  // Work over many branches is named by what was asked, since each branch names only its own part.
  const scattered = taskId === null && places.size > 2;
  const branches = inTask(from('branch', built)).filter(({ task_id }) => places.has(task_id));
  const commits = inTask(from('commit'));
  const requests = requestsOf(turns);
  const subject = new Set(
    [...branches.slice(0, 1), ...requests.slice(0, 2)].flatMap(({ text }) => topicTerms(text, 20)),
  );
  const [commit] = commits
    .filter(({ text }) => !HOUSEKEEPING.test(text))
    .map((title, i) => ({
      title,
      fit: shareIn([...subject], new Set(topicTerms(title.text, 20))) + (i === 0 ? 0.15 : 0),
    }))
    .sort((a, b) => b.fit - a.fit)
    .map(({ title }) => title);
  const telling = (title: Title): boolean => topicTerms(title.text, 3).length >= 2;
  const series = commits.length > FEW_COMMITS;
  const delivered = [
    ...inTask(from('plan')),
    ...inTask(from('pull_request')),
    ...(series ? branches.filter(telling) : []),
    ...(commit ? [commit] : []),
    ...branches.filter((title) => telling(title) && isMadeBy(turns, title.task_id)),
  ];
  const asked = requests.filter(telling);
  const paths = turns.flatMap((turn) => turn.paths);
  return withStandIns([
    ...(scattered ? [...asked, ...delivered] : [...delivered, ...asked]),
    ...branches,
    ...from('reply', built.length > 0 ? built : turns),
    ...requests,
    ...commits,
    { text: filesTitle(paths), source: 'files', level: 'lineage' },
  ]);
}

/** Whether the turns began elsewhere and went to this task, so that its branch was named for them. */
function isMadeBy(turns: readonly TurnDigest[], taskId: string): boolean {
  return turns[0]?.tasks[0]?.id !== taskId;
}

/** What was asked, in order, but with the prompts that name no subject of their own last. */
function requestsOf(turns: readonly TurnDigest[]): Title[] {
  const vague = (turn: TurnDigest): boolean =>
    ((turn.prompt?.terms.length ?? 0) < 2 && turn.cited.ids.length === 0) ||
    has(turn, 'pasted') ||
    has(turn, 'change-of-subject');
  return [...turns.filter((turn) => !vague(turn)), ...turns.filter(vague)].flatMap(({ names }) =>
    names.filter(({ source }) => source === 'request'),
  );
}
