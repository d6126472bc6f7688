import {
  type Audit,
  type AuditStatus,
  auditTasks,
  type Finding,
  type GateResult,
  type GateStatus,
  type Severity,
  type Signal,
  type ThinkingMetric,
  type ThinkingReport,
} from '@throughline/core/evidence';
import type { Context } from '@throughline/core/ports';
import { builder, lowerCaseEnum } from './builder.ts';
import { OriginNoteType } from './origins.ts';

const StatusEnum = lowerCaseEnum<AuditStatus>('AuditStatus', "Whether a task's evidence is all there.", {
  COMPLETE: 'Nothing that should be there is lacking.',
  PARTIAL: 'A receipt is missing or unreadable.',
  MISSING: 'There is none.',
});

const SeverityEnum = lowerCaseEnum<Severity>('FindingSeverity', 'What a finding does to an audit.', {
  VIOLATION: 'The task does not pass.',
  GAP: 'The evidence is not complete.',
  WARNING: 'Neither, but it is worth a look.',
});

const GateStatusEnum = lowerCaseEnum<GateStatus>('GateStatus', 'How a gate ended.', {
  pass: 'It passed.',
  fail: 'It ran and failed.',
  fault: 'It gave no result: it timed out, stalled or could not start.',
  missing: "A slice's gate that has no evidence.",
});

const SignalEnum = lowerCaseEnum<Signal>('ThinkingSignal', "What a metric's value suggests.", {
  good: 'It is as it should be.',
  degraded: 'Only two or three thoughts.',
  missing: 'There is nothing, or next to nothing.',
  suspicious: 'One stage dominates.',
  weak: 'There is too little of it.',
  anomalous: 'The session was implausibly short or long.',
  orphan: 'No tag names the task.',
  unknown: 'The export does not say, or could not be read.',
});

export const FindingType = builder.objectRef<Finding>('Finding').implement({
  description: 'Something in the evidence that is missing, changed or inconsistent.',
  fields: (t) => ({
    code: t.exposeString('code', { description: 'A stable name for its kind, such as `changed_after_outcome`.' }),
    severity: t.expose('severity', { type: SeverityEnum, description: 'What it does to the audit.' }),
    file: t.exposeString('file', { description: 'The file that it is about.' }),
    line: t.exposeInt('line', { nullable: true, description: 'The line, in a log.' }),
    cause: t.exposeString('cause', { description: 'What is wrong, in a sentence.' }),
  }),
});

const GateResultType = builder.objectRef<GateResult>('GateResult').implement({
  description: 'The result of one gate.',
  fields: (t) => ({
    gateId: t.exposeString('gateId', { description: 'Its name. A slice has `tdd`, `review`, `mutation` and `ci`.' }),
    status: t.expose('status', { type: GateStatusEnum, description: 'How it ended.' }),
    source: t.exposeString('source', { description: '`receipt` for a gate run, `trail` for the gate of a slice.' }),
    detail: t.exposeString('detail', { nullable: true, description: 'One line on the result.' }),
    invocation: t.exposeString('invocation', { nullable: true, description: 'The command.' }),
    exitCode: t.exposeFloat('exitCode', { nullable: true, description: "The command's exit status." }),
    stopReason: t.exposeString('stopReason', { nullable: true, description: '`timeout`, `stall` or `env_missing`.' }),
    elapsedSeconds: t.exposeFloat('elapsedSeconds', { nullable: true, description: 'How long it ran.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'When it ran.' }),
    file: t.exposeString('file', { nullable: true, description: 'The file that records it.' }),
    line: t.exposeInt('line', { nullable: true, description: 'The line, in a log.' }),
  }),
});

const MetricType = builder.objectRef<ThinkingMetric>('ThinkingMetric').implement({
  description: 'One measure of a thinking export.',
  fields: (t) => ({
    name: t.exposeString('name', { description: 'Which one, such as `thoughtCount`.' }),
    value: t.expose('value', {
      type: 'JSON',
      nullable: true,
      description: 'A number, a boolean or a count for each stage.',
    }),
    signal: t.expose('signal', { type: SignalEnum, description: 'What the value suggests.' }),
    detail: t.exposeString('detail', { description: 'The value in words.' }),
  }),
});

const ThinkingType = builder.objectRef<ThinkingReport>('ThinkingReport').implement({
  description: "A thinking export's metrics. Its thoughts are traces of the task.",
  fields: (t) => ({
    file: t.exposeString('file', { description: 'The export.' }),
    linkedBy: t.exposeString('linkedBy', { description: '`manifest` where one points to it, else `tag`.' }),
    metrics: t.expose('metrics', { type: [MetricType], description: 'All nine.' }),
  }),
});

const WorkflowType = builder.objectRef<Audit['workflows'][number]>('WorkflowCompletion').implement({
  description: 'One line of a manifest.',
  fields: (t) => ({
    workflow: t.exposeString('workflow', { nullable: true, description: "The workflow's name." }),
    completedAt: t.expose('completedAt', { type: 'DateTime', nullable: true, description: 'When it finished.' }),
  }),
});

export const AuditType = builder.objectRef<Audit>('Audit').implement({
  description: "Whether a task's evidence is complete and, apart from that, whether it passes.",
  fields: (t) => ({
    taskId: t.exposeID('taskId', { description: 'The task, bead or slice.' }),
    status: t.expose('status', { type: StatusEnum, description: 'Whether the evidence is all there.' }),
    passed: t.exposeBoolean('passed', { description: 'The gates pass, and no finding is a violation.' }),
    gatesPassed: t.exposeBoolean('gatesPassed', {
      nullable: true,
      description: 'Null where none has failed and one is yet to run.',
    }),
    gates: t.expose('gates', {
      type: [GateResultType],
      description: "The latest batch of runs, then a slice's gates.",
    }),
    earlierGates: t.expose('earlierGates', {
      type: [GateResultType],
      description: 'The last run of each gate that the latest batch leaves out.',
    }),
    gateRunCount: t.exposeInt('gateRunCount', { description: 'How many gate runs the task has in all.' }),
    workflows: t.expose('workflows', { type: [WorkflowType], description: 'Its manifest lines.' }),
    thinking: t.expose('thinking', { type: [ThinkingType], description: 'Its thinking exports.' }),
    origins: t.expose('origins', {
      type: [OriginNoteType],
      description: 'Whose its evidence is, and who disputes it.',
    }),
    findings: t.expose('findings', { type: [FindingType], description: 'The gravest first.' }),
  }),
});

export function auditsOf(ctx: Context, taskIds: readonly string[]): Promise<Audit[]> {
  return auditTasks(ctx, taskIds);
}

builder.objectField('Task', 'audit', (t) =>
  t.field({
    type: AuditType,
    description: 'The audit of its gate runs, thinking exports and trail.',
    resolve: ({ id }, _, request) => request.load(auditsOf, id),
  }),
);
