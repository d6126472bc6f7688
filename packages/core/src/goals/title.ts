import type { GoalRow, Title, TitleSource, TurnDigest } from '../records/index.ts';
import { counted, gist } from '../text/index.ts';
import { isHousekeeping, isSupporting } from './deliveries.ts';
import { has, workplace, works } from './evidence.ts';
import { withStandIns } from './levels.ts';
import type { Name } from './names.ts';
import { isReport, MAX_TITLE_LENGTH } from './proposals.ts';
import { Subject } from './subject.ts';
import { filesTitle, namesChange } from './wording.ts';
import { topicTerms } from './words.ts';

/** More commits than this are a series, and no one subject speaks for it. */
const FEW_COMMITS = 3;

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
  const ownBranches = told(branches.filter((name) => name.task_id !== turns[0]?.tasks[0]?.id));
  const commits = inTask(from('commit'));
  // A pull request that was opened on the way, for another branch's work, doesn't name this.
  const pullRequests = inTask(from('pull_request')).filter(
    ({ task_id }) => commits.length === 0 || commits.some((commit) => commit.task_id === task_id),
  );
  const bySize = inTask(from('commit', largestFirst(built)));
  const bestCommits = subject.ranked(
    bySize
      .filter(({ text }) => !isHousekeeping(text))
      .sort((a, b) => Number(isSupporting(a.text)) - Number(isSupporting(b.text))),
    1.6,
  );
  const isSeries = commits.length > FEW_COMMITS;
  const requests = told(from('request', askers(turns)));
  const asked = subject.ranked(requests, 2);
  const replies = from('reply', (built.length > 0 ? built : turns).slice(0, 2));
  const reports = told(from('reply', largestFirst(built).slice(0, 1))).filter(({ text }) => isReport(text));
  const files: Title = { text: filesTitle(turns.flatMap(({ paths }) => paths)), source: 'files', level: 'lineage' };

  return withStandIns([
    // No one branch speaks for work that took several.
    ...(taskId === null && places.size > 2 ? requests.slice(-1) : []),
    ...inTask(from('plan')),
    ...subject.ranked([...pullRequests, ...(isSeries ? ownBranches.filter(isPhrase) : [])], 2.5),
    ...(isSeries ? bestCommits.slice(0, 1).map((commit) => seriesTitle(commit, commits.length, branches)) : []),
    ...bestCommits,
    ...ownBranches,
    // A symptom or a question doesn't say what came of it, and the agent's report does.
    ...(built.length > 0 ? [...asked.filter(({ text }) => namesChange(text)), ...reports] : []),
    ...asked.map((request) => (built.length === 0 ? withItsBranch(request, turns) : request)),
    ...subject.ranked(told(replies)),
    ...commits,
    ...(built.length > 0 ? branches : []),
    // "Add a fee" has one word of its own, and still says more than a list of files.
    ...from(
      'request',
      built.filter(({ prompt }) => prompt?.terms.length === 1 && prompt.cues.length === 0),
    ),
    ...(built.length > 0 ? [files] : []),
    ...from('request'),
    ...replies,
    files,
  ]);
}

/** Leaves out titles with too few words of their own to say anything. An address doesn't say what is at it. */
const told = (names: Name[]): Name[] =>
  names.filter(({ text }) => topicTerms(text.replace(/\bhttps?:\S+/g, ''), 2).length === 2);

const isPhrase = ({ text }: Title): boolean => text.split(' ').length > 2;

/** No one commit speaks for a series, so its title says that there are more, and on which branch. */
function seriesTitle(commit: Name, count: number, branches: readonly Name[]): Title {
  const branch = (branches.find(({ task_id }) => task_id === commit.task_id) ?? branches[0])?.text;
  const more = `, and ${counted(count - 1, 'more commit')}`;
  const words = branch ? `${branch}: ${commit.text.replace(/^\S+: /, '')}` : commit.text;
  return { ...commit, text: gist(words, MAX_TITLE_LENGTH - more.length) + more };
}

/** "Review this branch" says what it was only with the branch. */
function withItsBranch(request: Name, [first]: readonly TurnDigest[]): Title {
  const branch = first?.ended_in && /\b(?:review|this branch)/i.test(request.text) ? first.branches.at(-1) : undefined;
  return branch ? { ...request, text: `${request.text.replace(/[.?]$/, '')} (${gist(branch, 50)})` } : request;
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
    const isBare = has(turn, 'command') && (turn.prompt?.length ?? 0) < 30 && (working >= 0 || turns.length > 2);
    const isAnswer = turn.reviewed && turn.paths.length > 0;
    return (turn.prompt?.terms.length ?? 0) >= 2 && !has(turn, 'pasted') && !isRemark && !isBare && !isAnswer;
  });
  return asking.filter((turn, i) => i === 0 || works(turn));
}
