import { goalReasons, type Reason, type ReasonKind } from '@throughline/core/reasons';
import type { Grade } from '@throughline/core/why';
import { batched, traceById } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';

export const GradeEnum = lowerCaseEnum<Grade>('Grade', 'How sure an answer is. Only the first three have a revision.', {
  written: 'A recorded edit put the line in this file.',
  moved: 'A recorded edit put it in another file, which it has left.',
  repeated: 'It copies what a recorded edit wrote. Who made the copy is not recorded.',
  attested: "No edit holds it, but another tool's record names the line's agent.",
  delegated: 'No edit holds it, but a subagent whose steps are missing was sent to this file before the commit.',
  committed_in: "No edit holds it, but a recorded session made the line's commit, or a trailer names one.",
  unknown: "The commit's message is all there is.",
});

const ReasonKindEnum = lowerCaseEnum<ReasonKind>('ReasonKind', 'What a quoted passage was part of.', {
  asked: "The goal's request, or a later prompt that steered it.",
  proposed: 'The reply or plan that the person accepted. Of several options, the chosen one.',
  rejected: 'An option that the person passed over.',
  prompted_by: "A failing check, a review comment or a subagent's finding that came before the edit.",
  thought: "The agent's thinking.",
  said: 'What the agent said as it worked.',
  reported: "The agent's closing summary.",
  delegated: "A subagent's brief.",
  committed: "The commit's message.",
});

const SpeakerRoleEnum = lowerCaseEnum<Reason['role']>('SpeakerRole', 'Whose words a passage is.', {
  person: 'The person who prompted the agent, or a reviewer.',
  agent: 'The agent, or a subagent.',
  tool: 'A test runner, compiler or linter.',
  committer: "The commit's author, who may have let an agent write them.",
});

export const ReasonType = builder.objectRef<Reason>('Reason').implement({
  description: 'A verbatim passage, and where it was said. No model writes or rewords one.',
  fields: (t) => ({
    text: t.exposeString('text', { description: 'Part of a longer text, character for character.' }),
    kind: t.expose('kind', { type: ReasonKindEnum, description: 'What it was part of.' }),
    cutBefore: t.exposeBoolean('cutBefore', { description: 'Its sentence began before `text`.' }),
    cutAfter: t.exposeBoolean('cutAfter', { description: 'Its sentence goes on after `text`.' }),
    role: t.expose('role', { type: SpeakerRoleEnum, description: 'Whose words they are.' }),
    speaker: t.exposeString('speaker', {
      nullable: true,
      description: "The git user, the agent, the reviewer, the command or the commit's author.",
    }),
    timestamp: t.expose('timestamp', { type: 'DateTime', description: 'The time of its step or commit.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that holds it. Null for a commit.',
      resolve: ({ traceId }, _, request) => request.loadOptional(traceById, traceId),
    }),
    commit: t.exposeString('commit', { nullable: true, description: 'The id of the commit that holds it.' }),
  }),
});

const reasonsOfGoals = batched(goalReasons);

builder.objectField('Goal', 'reasons', (t) =>
  t.field({
    type: [ReasonType],
    description: 'Why it was taken up, and why its work went as it did. Best first.',
    resolve: (goal, _, request) => request.load(reasonsOfGoals, goal),
  }),
);
