import { SHARE_LEVELS, type ShareLevel } from '../ports/index.ts';
import type { GoalRow, Title, TitleSource, TurnDigest } from '../records/index.ts';
import { has, workplace, works } from './evidence.ts';
import { Subject } from './subject.ts';
import { filesTitle } from './wording.ts';

type Name = TurnDigest['names'][number];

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
  const from = (source: TitleSource, among = turns): Name[] =>
    among.flatMap(({ names }) => names.filter((name) => name.source === source));
  const inTask = (names: Name[]): Name[] => names.filter((name) => taskId === null || name.task_id === taskId);
  const subject = new Subject(turns);
  const built = turns.filter(works);
  const places = new Set(built.flatMap(workplacesOf));

  const branches = inTask(from('branch', built)).filter(({ task_id }) => places.has(task_id));
  // A branch that the work began on may have been named for something else.
  const made = branches.filter((name) => name.task_id !== turns[0]?.tasks[0]?.id);
  const ownBranches = made.filter((name) => subject.isTold(name));
  const commits = inTask(from('commit'));
  const bySize = inTask(from('commit', largestFirst(built)));
  const bestCommits = subject.ranked(bySize.filter(({ text }) => !HOUSEKEEPING.test(text)), 1.6);
  const plans = [...inTask(from('plan')), ...inTask(from('pull_request'))];
  const told = (names: Name[]): Name[] => names.filter((name) => subject.isTold(name));
  const requests = told(from('request', askers(turns)));
  const asked = subject.ranked(requests, 2);
  const replies = from('reply', (built.length > 0 ? built : turns).slice(0, 2));
  const files: Title = { text: filesTitle(turns.flatMap(({ paths }) => paths)), source: 'files', level: 'lineage' };

  const leading: Name[] = [];
  // No one branch speaks for work that took several, and no one commit for a series.
  if (taskId === null && places.size > 2) leading.push(...requests.slice(-1));
  leading.push(...plans);
  if (commits.length > FEW_COMMITS) leading.push(...ownBranches, ...(made.length > 0 || places.size === 0 ? [] : [...asked, ...told(branches)]));
  return withStandIns([
    ...leading,
    ...bestCommits,
    ...ownBranches,
    ...asked,
    ...told(replies),
    ...commits,
    ...(built.length > 0 ? [...branches, files] : []),
    ...from('request'),
    ...replies,
    files,
  ]);
}

/** A turn's size is the files that it changed, and those that the turns before it left for it to commit. */
function largestFirst(built: readonly TurnDigest[]): TurnDigest[] {
  const pending = new Set<string>();
  const sized = built.map((turn) => {
    for (const path of turn.paths) pending.add(path);
    const { size } = pending;
    if (turn.commits.length > 0) pending.clear();
    return { turn, size };
  });
  return sized.sort((a, b) => b.size - a.size).map(({ turn }) => turn);
}

function workplacesOf(turn: TurnDigest): string[] {
  const edited = turn.tasks.filter(({ named, edits }) => named && edits > 0).map(({ id }) => id);
  return [...edited, workplace(turn)].filter((place) => place !== null);
}

/** The turns whose prompts may say what was wanted: the first that names a subject, and the one that set work going. */
function askers(turns: readonly TurnDigest[]): TurnDigest[] {
  const working = turns.findIndex(works);
  const early = turns.slice(0, working < 0 ? turns.length : working + 1);
  const asking = early.filter((turn, i) => {
    const isRemark = turns[i - 1]?.cut_short === true;
    const isBare = has(turn, 'command') && (turn.prompt?.length ?? 0) < 30 && working >= 0;
    const isAnswer = turn.reviewed && turn.paths.length > 0;
    return (turn.prompt?.terms.length ?? 0) >= 2 && !has(turn, 'pasted') && !isRemark && !isBare && !isAnswer;
  });
  return asking.filter((turn, i) => i === 0 || works(turn));
}
