import type { Json, ReworkEntry, SliceOutcome } from '@throughline/core/records';
import { asWord, Fields, required, Unreadable } from '../files/index.ts';
import { ordinal, type Reader, verdictOf } from './reading.ts';

function criterion(value: Json): string[] {
  const scenario = new Fields(value);
  const steps = ['given', 'when', 'then'].flatMap((step) =>
    scenario.has(step) ? [`${step} ${scenario.text(step)}`] : [],
  );
  return steps.length > 0
    ? [steps.join(', ')]
    : [...new Fields({ value }).texts('value'), ...scenario.texts('description', 'text')];
}

export const readDecomposition: Reader<'decomposition'> = ({ value }) => {
  const file = Fields.require(value);
  if (!Array.isArray(file.get('tasks'))) throw new Unreadable('It has no list of tasks.');
  const tasks = file.objects('tasks').map((task, i) => ({
    id: task.id('task_id', 'id') ?? `task-${i + 1}`,
    name: task.text('name', 'title'),
    criteria: task.list('acceptance_criteria').flatMap(criterion),
    dependencies: task.texts('dependencies'),
  }));
  return {
    content: { description: file.text('slice_description', 'description'), tasks },
    timestamp: file.time('created_at', 'timestamp'),
    // A task's status moves on. What it was asked to do may not.
    parts: Object.fromEntries(tasks.map(({ id, criteria }) => [`the task ${id}`, criteria])),
  };
};

export function reworkEntriesIn(value: Json): Fields[] {
  const entries = Array.isArray(value) ? value : Fields.require(value).get('rework_entries', 'entries');
  if (!Array.isArray(entries)) throw new Unreadable('It has no list of rework_entries.');
  return entries.map(Fields.require);
}

export const readReworkLog: Reader<'rework_log'> = ({ value }) => {
  const parts: Record<string, Json> = {};
  const counts = new Map<string, number>();
  const entries = reworkEntriesIn(value).map((entry): ReworkEntry => {
    const gate = asWord(required(entry.id('gate'), 'gate in each entry'));
    const number = ordinal(entry.number('attempt')) ?? (counts.get(gate) ?? 0) + 1;
    counts.set(gate, number);
    // An entry is opened when work is sent back, and may get its outcome later.
    const { outcome = null, ...opened } = entry.raw;
    parts[`${gate} rework attempt ${number}`] ??= opened;
    if (outcome) parts[`the outcome of ${gate} rework attempt ${number}`] ??= outcome;
    return {
      gate,
      number,
      timestamp: entry.time('timestamp'),
      action: entry.text('action_taken'),
      outcome: entry.text('outcome'),
    };
  });
  return { content: { entries }, parts };
};

const FINAL: readonly string[] = ['merged', 'escalated', 'skipped'] satisfies SliceOutcome['status'][];

function byGate<T>(fields: Fields, read: (gate: string) => T | null): Record<string, T> {
  return Object.fromEntries(
    fields.keys().flatMap((gate) => (read(gate) === null ? [] : [[asWord(gate), read(gate) as T]])),
  );
}

export const readOutcome: Reader<'outcome'> = ({ value }) => {
  const file = Fields.require(value);
  const status = file.word('final_status', 'status') ?? '';
  if (!FINAL.includes(status)) throw new Unreadable('Its final_status is not merged, escalated or skipped.');
  const [rework, gates] = [file.object('total_rework_attempts'), file.object('gates_passed')];
  const all = file.number('total_rework_attempts');
  return {
    content: {
      status: status as SliceOutcome['status'],
      merge_commit: file.text('merge_commit'),
      total_cycles: file.number('total_tdd_cycles'),
      rework: all !== null ? { all } : rework.keys().length > 0 ? byGate(rework, (gate) => rework.number(gate)) : null,
      gates_passed: byGate(gates, (gate) => verdictOf(gates, gate)),
      elapsed_seconds: file.number('elapsed_time_seconds'),
      escalation_gate: file.word('escalation_gate'),
      escalation_reason: file.text('escalation_reason'),
      escalation_ref: file.text('escalation_ref'),
    },
    timestamp: file.time('timestamp'),
  };
};
