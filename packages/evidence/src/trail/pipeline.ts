import type { StatedDay } from '@throughline/core/records';
import { asWord, Fields, required, Unreadable } from '../files/index.ts';
import { ordinal, type Reader } from './reading.ts';

const LEVELS = new Map([
  ['balanced', 'standard'],
  ['autonomous', 'full'],
]);

export const readConfig: Reader<'config'> = ({ value }) => {
  const file = Fields.require(value);
  const gates = file.object('gates');
  const level = file.word('autonomy_level', 'autonomy') ?? file.object('autonomy').word('level');
  const isOff = (gate: string): boolean =>
    gates.boolean(gate) === false ||
    gates.object(gate).boolean('enabled', 'required') === false ||
    /^(off|disabled|optional|skip)$/.test(gates.word(gate) ?? '');
  return {
    content: {
      autonomy_level: LEVELS.get(level ?? '') ?? level,
      gates_off: gates.keys().filter(isOff).map(asWord),
      rework_budget: ordinal(file.number('rework_budget')),
    },
  };
};

export const readQueue: Reader<'queue'> = ({ value }) => {
  const file = new Fields(Array.isArray(value) ? { slices: value } : value);
  if (!Array.isArray(file.get('slices'))) throw new Unreadable('It has no list of slices.');
  const slices = file.objects('slices').map((slice) => ({
    id: required(slice.id('id', 'slice_id'), 'id for each slice'),
    description: slice.text('description'),
    status: slice.word('status') ?? 'pending',
    depends_on: slice.texts('depends_on'),
    started_at: slice.time('started_at'),
  }));
  return { content: { slices }, timestamp: file.time('updated_at') };
};

export const readEscalation: Reader<'escalation'> = ({ value }) => {
  const file = Fields.require(value);
  required(file.id('slice_id'), 'slice_id');
  const attempts = file.objects('attempts');
  return {
    content: {
      gate: file.word('gate'),
      attempts: attempts.map((attempt) => ({
        number: ordinal(attempt.number('attempt')),
        action: attempt.text('action'),
        result: attempt.text('result'),
      })),
      commits: file.object('current_state').texts('last_commit'),
      recommendation: file.text('recommendation'),
      resolved: file.has('resolution', 'resolved_at') || file.boolean('resolved') === true,
    },
    timestamp: file.time('timestamp'),
    parts: Object.fromEntries(attempts.map(({ raw }, i) => [`attempt ${i + 1}`, raw])),
  };
};

export const readRetrospective: Reader<'retrospective'> = ({ value, numberInName }) => {
  const file = Fields.require(value);
  const approved = file.has('approved_at', 'approved_by') || file.boolean('approved') !== null;
  return {
    content: {
      pr_number: file.number('pr_number') ?? numberInName,
      slices: file.texts('slices_included'),
      went_well: file.texts('went_well'),
      needs_improvement: file.texts('needs_improvement'),
      suggestions: file.texts('suggestions'),
      waiting: file.boolean('requires_human_approval') === true && !approved,
    },
    timestamp: file.time('timestamp'),
  };
};

function figuresIn(fields: Fields, prefix = ''): [name: string, value: number][] {
  return fields.keys().flatMap((key): [string, number][] => {
    const figure = fields.number(key);
    return figure === null ? [] : [[prefix + key, fields.words(key)?.endsWith('%') ? figure / 100 : figure]];
  });
}

function statedDay(day: Fields): StatedDay {
  const figures = [...figuresIn(day), ...day.keys().flatMap((key) => figuresIn(day.object(key), `${key}.`))];
  return { date: required(day.time('date'), 'date').slice(0, 10), figures: Object.fromEntries(figures) };
}

export const readDailySummary: Reader<'daily_summary'> = ({ value }) => ({
  content: { days: (Array.isArray(value) ? value : [value]).map((day) => statedDay(Fields.require(day))) },
});

export const readTrend: Reader<'trend'> = ({ value }) => {
  const file = Fields.require(value);
  if (!Array.isArray(file.get('entries'))) throw new Unreadable('It has no list of entries.');
  return { content: { days: file.objects('entries').map(statedDay) } };
};
