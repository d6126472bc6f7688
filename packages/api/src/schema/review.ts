import type { CommitMessage } from '@throughline/core/ports';
import type { TestRun } from '@throughline/core/queries';
import {
  type Note,
  type NoteEvidence,
  type NoteKind,
  type Review,
  type ReviewGroup,
  review,
} from '@throughline/core/review';
import { traceById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';
import { CommitType } from './commit.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { OriginNoteType } from './origins.ts';
import { ShareLevelEnum } from './pr-description.ts';
import { ReasonType } from './reason.ts';
import { ReviewFileType } from './review-diff.ts';
import { TestRunType } from './test-run.ts';

const commitsOf = ({ commits }: { commits: CommitMessage[] }) => commits.map(({ commit }) => commit);

const NoteKindEnum = lowerCaseEnum<NoteKind>('ReviewNoteKind', 'What a note is about.', {
  tests_failed: "The agent's last test run failed.",
  test_weakened: 'A test was deleted or skipped after it failed.',
  told_not_to: 'An agent changed files after being told not to.',
  out_of_scope: 'A file is outside the declared scope.',
  edited_after_tests: 'Code was edited after the last test run.',
  no_tests: 'An agent changed code, and no test run is recorded.',
  stale_requirement: 'A requirement changed after the code that serves it was written.',
  disputed: 'Another origin holds a different version of a record behind the diff.',
});

const GroupKindEnum = lowerCaseEnum<ReviewGroup['kind']>('ReviewGroupKind', 'What holds a group together.', {
  goal: 'One goal.',
  task: 'One task, for changes that were logged outside any turn.',
  unexplained: 'No record explains them. That is no evidence that a person wrote them.',
});

const EvidenceType = builder.objectRef<NoteEvidence>('ReviewEvidence').implement({
  description: 'One fact that a note rests on.',
  fields: (t) => ({
    label: t.exposeString('label', { description: 'What it is, such as `First changed`.' }),
    quote: t.exposeString('quote', { nullable: true, description: 'Its words, if it has any at this level.' }),
    path: t.exposeString('path', { nullable: true, description: 'The file that it is in or about.' }),
    line: t.exposeInt('line', { nullable: true, description: 'Its line there.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'When it happened.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that holds it.',
      resolve: ({ traceId }, _, request) => request.loadOptional(traceById, traceId),
    }),
  }),
});

const NoteType = builder.objectRef<Note>('ReviewNote').implement({
  description: 'A fact that a reviewer would want first.',
  fields: (t) => ({
    kind: t.expose('kind', { type: NoteKindEnum, description: 'What it is about.' }),
    text: t.exposeString('text', { description: 'One sentence, as plain text.' }),
    path: t.string({ nullable: true, description: 'The first of `paths`.', resolve: ({ paths }) => paths[0] ?? null }),
    paths: t.exposeStringList('paths', { description: 'The files that it is about.' }),
    groupId: t.exposeID('groupId', { nullable: true, description: 'Its group. Null for the whole branch.' }),
    evidence: t.expose('evidence', { type: [EvidenceType], description: 'What it rests on.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that shows it best.',
      resolve: ({ traceId }, _, request) => request.loadOptional(traceById, traceId),
    }),
  }),
});

const RunType = builder.objectRef<TestRun>('ReviewTestRun').implement({
  description: "One of the agent's test runs, with its place.",
  fields: (t) => ({
    run: t.field({ type: TestRunType, description: 'Its command and its verdict.', resolve: (run) => run }),
    startedAt: t.expose('started_at', { type: 'DateTime', description: 'The time of the step that started it.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that heard how it ended.',
      resolve: ({ trace }, _, request) => request.load(traceById, trace.id),
    }),
  }),
});

const GroupType = builder.objectRef<ReviewGroup>('ReviewGroup').implement({
  description: 'The hunks of one goal, or those that no record explains.',
  fields: (t) => ({
    id: t.exposeID('id', { description: "Its goal's id, where it has one. It is unique only within its review." }),
    kind: t.expose('kind', { type: GroupKindEnum, description: 'What holds it together.' }),
    goal: t.expose('goal', { type: 'Goal', nullable: true, description: 'Null for the other two kinds.' }),
    title: t.exposeString('title', { description: "The best title that the review's level allows." }),
    request: t.exposeString('request', { nullable: true, description: "The person's opening prompt, at `PROMPTS`." }),
    reasons: t.expose('reasons', { type: [ReasonType], description: 'Best first, for the 12 largest groups.' }),
    requirements: t.expose('requirements', { type: ['Artifact'], description: 'What its own changes serve.' }),
    testRuns: t.expose('testRuns', { type: [RunType], description: 'From its first edit on, oldest first.' }),
    commits: t.field({
      type: [CommitType],
      description: 'Those that hold its lines, oldest first.',
      resolve: commitsOf,
    }),
    taskIds: t.exposeIDList('taskIds', { description: 'The tasks that its edits were filed under.' }),
    agentIds: t.exposeStringList('agentIds', { description: 'The agents that made them.' }),
    files: t.expose('files', { type: [ReviewFileType], description: 'By path.' }),
    added: t.exposeInt('added', { description: 'The lines that it adds.' }),
    removed: t.exposeInt('removed', { description: 'The lines that it removes.' }),
  }),
});

const ReviewType = builder.objectRef<Review>('Review').implement({
  description: "A branch's diff, regrouped by goal. Every changed line is in exactly one group.",
  fields: (t) => ({
    base: t.exposeString('base', { description: 'What it is compared with.' }),
    branch: t.exposeString('branch', { nullable: true, description: 'Its name. Null for a bare commit.' }),
    head: t.expose('head', { type: CommitType, description: 'Its last commit.' }),
    fork: t.expose('fork', {
      type: CommitType,
      nullable: true,
      description:
        "Where it left the base. Null where a shallow clone doesn't reach that: the base itself is compared.",
    }),
    uncommitted: t.exposeBoolean('uncommitted', { description: 'The diff holds changes that no commit does.' }),
    level: t.expose('level', { type: ShareLevelEnum, description: 'What its words are held to.' }),
    commits: t.field({ type: [CommitType], description: 'Oldest first, without merges.', resolve: commitsOf }),
    fileCount: t.exposeInt('fileCount', { description: 'The files that it changes.' }),
    added: t.exposeInt('added', { description: 'The lines that it adds.' }),
    removed: t.exposeInt('removed', { description: 'The lines that it removes.' }),
    omittedLines: t.exposeInt('omittedLines', { description: "The sum of its files' `omittedLines`." }),
    notes: t.expose('notes', { type: [NoteType], description: 'The gravest kinds first.' }),
    origins: t.expose('origins', {
      type: [OriginNoteType],
      description: "Which records are not this server's own account. A dispute is a note instead.",
    }),
    testRuns: t.expose('testRuns', {
      type: [RunType],
      description: "The agents' runs since the first edit, oldest first.",
    }),
    groups: t.expose('groups', {
      type: [GroupType],
      description: 'In the order that they were worked on, and then what no record explains.',
    }),
  }),
});

builder.queryField('review', (t) =>
  t.field({
    type: ReviewType,
    description: "Reviews a branch of the server's checkout.",
    args: {
      base: t.arg.string({ description: 'By default, the default branch.' }),
      head: t.arg.string({ description: 'Without it, uncommitted and untracked work counts too.' }),
      level: t.arg({
        type: ShareLevelEnum,
        description:
          'Holds back words in titles, requests, reasons, notes and test runs. It has no hold on a `Goal`, `Trace` or `Revision` that is asked for through them. By default nothing is held back.',
      }),
    },
    resolve: (_, question, request) => oneAtATime(request, () => review(request.ctx, question)),
  }),
);
