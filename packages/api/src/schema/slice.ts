import type { Audit, SliceSummary } from '@throughline/core/evidence';
import type { ReviewFinding } from '@throughline/core/records';
import { AuditType, auditsOf } from './audit.ts';
import { taskById } from './batches.ts';
import { builder } from './builder.ts';

const SliceTaskType = builder.objectRef<SliceSummary['tasks'][number]>('SliceTask').implement({
  description: "One entry of a slice's decomposition.",
  fields: (t) => ({
    id: t.exposeString('id', { description: 'Its id within the slice.' }),
    name: t.exposeString('name', { nullable: true, description: 'What is to be done.' }),
    criteria: t.exposeStringList('criteria', { description: 'Its acceptance criteria.' }),
  }),
});

const CycleType = builder.objectRef<SliceSummary['cycles'][number]>('TddCycle').implement({
  description: 'One round of a failing test and the code that makes it pass.',
  fields: (t) => ({
    number: t.exposeInt('number', { description: 'Its number within the slice.' }),
    task: t.exposeString('task', { nullable: true, description: 'The entry of the decomposition that it names.' }),
    testName: t.exposeString('testName', { nullable: true, description: 'The test that drove it.' }),
    red: t.exposeBoolean('red', {
      nullable: true,
      description: 'Whether the test is shown to fail first. Null where the record has no place to say.',
    }),
    green: t.exposeBoolean('green', { description: 'Whether the test is shown to pass.' }),
    faults: t.exposeStringList('faults', { description: "Why it doesn't pass the TDD gate. Empty where it does." }),
    testFiles: t.exposeStringList('testFiles', { description: 'The tests that it names.' }),
    codeFiles: t.exposeStringList('codeFiles', { description: 'The code that it names.' }),
    commits: t.exposeStringList('commits', { description: 'Its commits.' }),
    file: t.exposeString('file', { description: 'Its record.' }),
  }),
});

const ReviewFindingType = builder.objectRef<ReviewFinding>('ReviewFinding').implement({
  description: "Something that a slice's review found, or a change that it requires.",
  fields: (t) => ({
    text: t.exposeString('text', { description: "In the reviewer's words." }),
    stage: t.exposeString('stage', { nullable: true, description: 'The stage of the review that found it.' }),
    severity: t.exposeString('severity', { nullable: true, description: 'As the review grades it, in lower case.' }),
    path: t.exposeString('path', { nullable: true, description: 'The file that it is about.' }),
    line: t.exposeInt('line', { nullable: true, description: 'The line in that file.' }),
  }),
});

const GateAttemptType = builder.objectRef<SliceSummary['attempts'][number]>('GateAttempt').implement({
  description: "One try at a slice's review, mutation or CI gate.",
  fields: (t) => ({
    gate: t.exposeString('gate', { description: '`review`, `mutation` or `ci`.' }),
    attempt: t.exposeInt('attempt', { description: 'Its place among the readable tries at that gate, from 1.' }),
    passed: t.exposeBoolean('passed', { description: 'Whether both its verdict and its figures pass.' }),
    detail: t.exposeString('detail', { description: 'What it found, in a few words.' }),
    findings: t.expose('findings', { type: [ReviewFindingType], description: 'For a review that failed, why.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'When.' }),
    file: t.exposeString('file', { description: 'Its record.' }),
  }),
});

const ReworkType = builder.objectRef<SliceSummary['rework'][number]>('ReworkAttempt').implement({
  description: 'One time that a gate sent work back.',
  fields: (t) => ({
    gate: t.exposeString('gate', { description: 'The gate.' }),
    attempt: t.exposeInt('attempt', { description: 'Counts from 1 for each gate.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'When.' }),
    action: t.exposeString('action', { nullable: true, description: 'What was done.' }),
    outcome: t.exposeString('outcome', { nullable: true, description: 'What came of it.' }),
  }),
});

export const SliceType = builder.objectRef<SliceSummary & { audit?: Audit }>('Slice').implement({
  description: 'A piece of work in a `.factory` pipeline. Its id is also a task id.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The name of its folder.' }),
    description: t.exposeString('description', { nullable: true, description: 'What it delivers.' }),
    state: t.exposeString('state', {
      description: 'Its outcome (`merged`, `escalated`, `skipped`), else its state in the queue, else `active`.',
    }),
    dependsOn: t.exposeIDList('dependsOn', { description: 'The slices that must be completed first.' }),
    tasks: t.expose('tasks', { type: [SliceTaskType], description: 'Its decomposition.' }),
    cycleCount: t.exposeInt('cycleCount', { description: 'How many TDD cycles it has.' }),
    cycles: t.expose('cycles', { type: [CycleType], description: 'Its TDD cycles, in order.' }),
    attempts: t.expose('attempts', { type: [GateAttemptType], description: 'Its tries, by gate and oldest first.' }),
    rework: t.expose('rework', { type: [ReworkType], description: 'Its rework log.' }),
    commits: t.exposeStringList('commits', { description: 'The commits of its cycles.' }),
    mergeCommit: t.exposeString('mergeCommit', { nullable: true, description: 'The commit that merged it.' }),
    escalationReason: t.exposeString('escalationReason', { nullable: true, description: 'Why it went to a person.' }),
    startedAt: t.expose('startedAt', { type: 'DateTime', nullable: true, description: 'When work began.' }),
    finishedAt: t.expose('finishedAt', { type: 'DateTime', nullable: true, description: 'The time of its outcome.' }),
    elapsedSeconds: t.exposeFloat('elapsedSeconds', {
      nullable: true,
      description: 'How long it took, by its outcome.',
    }),
    audit: t.field({
      type: AuditType,
      description: 'Its audit.',
      resolve: ({ id, audit }, _, request) => audit ?? request.load(auditsOf, id),
    }),
    task: t.field({
      type: 'Task',
      nullable: true,
      description: 'Null for a slice that is only queued.',
      resolve: ({ id }, _, request) => request.load(taskById, id),
    }),
  }),
});

builder.objectField(AuditType, 'slice', (t) =>
  t.expose('slice', { type: SliceType, nullable: true, description: 'Null where the task is no slice of a trail.' }),
);
