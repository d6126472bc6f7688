import {
  lastRuns,
  type Note,
  type NoteEvidence,
  type Review,
  type ReviewFile,
  type ReviewGroup,
  verdictOf,
} from '@throughline/core/review';
import { counted, gist } from '@throughline/core/text';
import { shortStepId } from '@throughline/core/why';
import { originLines } from '../lines/origin-text.ts';
import { commitLine, paragraphs, reasonLines } from '../lines/reason-text.ts';
import { oneLine, paint, plain } from '../shell/output.ts';
import { labelled, shortened, textWidth, wrapped } from '../shell/prose.ts';

interface Detail {
  patch?: boolean;
  full?: boolean;
}

const MOST_REASONS = 4;
const MOST_RUNS = 3;
const RUN_COLOURS = { passed: 'green', failed: 'red', unknown: 'dim' } as const;

export function reviewText(review: Review, detail: Detail): string {
  const { base, branch, head, fork, uncommitted, commits, fileCount, notes, origins, groups } = review;
  const name = oneLine(branch ?? head.sha.slice(0, 7));
  if (fileCount === 0)
    return `${name} changes nothing against ${oneLine(base)}. Name another branch, or another --base.`;
  const goals = groups.filter(({ kind }) => kind !== 'unexplained').length;
  const work = counted(commits.length, 'commit') + (uncommitted ? ' and uncommitted work' : '');
  const full = detail.full === true;
  return paragraphs([
    [
      `${paint('bold', name)} against ${oneLine(base)}: ${counted(goals, 'goal')}, ${work}, ${counted(fileCount, 'file')}, ${size(review)}`,
      ...(fork
        ? []
        : ['This clone is too shallow to find where the branch began, so later changes of the base may show.']),
      ...(goals > 0 ? [] : ['No record matches this diff. `throughline import` takes in transcripts and shares.']),
    ],
    notes.flatMap((note) => noteLines(note, full)),
    originLines(origins, full),
    ...groups.flatMap((group, i) => [
      groupLines(group, i + 1, full),
      ...(detail.patch ? group.files.filter(({ generated }) => full || !generated).map(patchLines) : []),
    ]),
  ]);
}

function size({ added, removed }: { added: number; removed: number }): string {
  return `${paint('green', `+${added}`)} ${paint('red', `-${removed}`)}`;
}

function noteLines({ kind, text, evidence }: Note, full: boolean): string[] {
  const lines = wrapped(`${oneLine(text)} [${kind}]`).map((line) => paint('yellow', line));
  return labelled('Note', [...lines, ...shortened(evidence.map(evidenceLine), full)]);
}

function evidenceLine({ label, quote, path, line, traceId }: NoteEvidence): string {
  const facts = [path && [path, line ?? []].flat().join(':'), quote && gist(oneLine(quote), textWidth() - 40)].filter(
    Boolean,
  );
  const step = traceId ? paint('dim', ` (step ${oneLine(shortStepId(traceId))})`) : '';
  return `  ${oneLine(facts.length > 0 ? `${label}: ${facts.join(' ')}` : label)}${step}`;
}

function groupLines(group: ReviewGroup, number: number, full: boolean): string[] {
  const { kind, title, request, requirements, testRuns, commits } = group;
  const reasons = group.reasons.filter(({ kind, traceId }) => !(request && kind === 'asked' && traceId === group.id));
  const runs = lastRuns(testRuns).slice(full ? 0 : -MOST_RUNS);
  const messages = commits.flatMap(({ commit, body }) => [
    commitLine(commit),
    ...(kind === 'unexplained' && commits.length <= 2 ? wrapped(oneLine(body), 2) : []),
  ]);
  return [
    `${paint('bold', `${kind === 'unexplained' ? '' : `${number}. `}${oneLine(title)}`)}  ${size(group)}`,
    ...labelled('Asked', wrapped(oneLine(request ?? ''), full ? undefined : 3)),
    ...reasonLines(full ? reasons : reasons.slice(0, MOST_REASONS)),
    ...labelled(
      'Serves',
      shortened(
        requirements.map(({ key, title }) => gist(oneLine(`${key ?? ''} ${title ?? ''}`), textWidth())),
        full,
      ),
    ),
    ...labelled(
      'Tests',
      runs.map(
        (run) => `${paint(RUN_COLOURS[run.status], verdictOf(run))}  ${gist(oneLine(run.command), textWidth() - 24)}`,
      ),
    ),
    ...labelled('Commits', shortened(messages, full)),
    ...labelled('Files', fileLines(group.files, full)),
  ];
}

/** The largest first, so that a cut list keeps what matters. */
function fileLines(files: readonly ReviewFile[], full: boolean): string[] {
  const folded = files.filter(({ generated }) => generated && !full);
  const lines = files
    .filter((file) => !folded.includes(file))
    .sort((a, b) => b.added + b.removed - a.added - a.removed)
    .map((file) => {
      const marks = [file.change === 'modified' ? [] : file.change, file.generated ? 'generated' : []].flat();
      return `${oneLine(file.path)}  ${size(file)}${marks.length > 0 ? paint('dim', `  ${marks.join(', ')}`) : ''}`;
    });
  const names = gist(folded.map(({ path }) => oneLine(path)).join(', '), textWidth() - 24);
  return [
    ...shortened(lines, full),
    ...(names ? [paint('dim', `${counted(folded.length, 'generated file')}: ${names}`)] : []),
  ];
}

/** Another group's lines are dimmed, and marked with a dot so that they are told apart without colour too. */
function patchLines({ path, hunks, omittedLines }: ReviewFile): string[] {
  if (omittedLines > 0)
    return [paint('cyan', `@@ ${oneLine(path)}: too long to show. git diff has its ${counted(omittedLines, 'line')}.`)];
  return hunks.flatMap(({ newStart, revision, lines }) => [
    paint('cyan', `@@ ${oneLine(path)}:${newStart}`) +
      (revision?.cot_trace_id ? paint('dim', ` (step ${oneLine(shortStepId(revision.cot_trace_id))})`) : ''),
    ...lines.map(({ kind, text, elsewhere }) => {
      if (elsewhere) return paint('dim', `·${plain(text)}`);
      if (kind === 'context') return ` ${plain(text)}`;
      return kind === 'added' ? paint('green', `+${plain(text)}`) : paint('red', `-${plain(text)}`);
    }),
  ]);
}
