import { ThroughlineError } from '@throughline/core/errors';
import type { Slice } from '@throughline/core/evidence';
import type { Json, JsonObject } from '@throughline/core/records';
import { parseTime } from '@throughline/core/text';
import type { SchemaName } from '../schemas/index.ts';
import { attemptsIn } from './gates.ts';
import { FACTORY_FOLDER } from './layout.ts';
import { reworkEntriesIn } from './slice.ts';

export const AUDIT_TRAIL = `${FACTORY_FOLDER}/audit-trail`;

export interface WriteInput {
  record: JsonObject;
  /** Its id is empty for a record that belongs to no slice. */
  slice: Slice;
  now: string;
  /** What a file holds now, or null where there is none. */
  existing(path: string): Promise<Json | null>;
}

export interface PlannedWrite {
  path: string;
  schema: SchemaName;
  content: JsonObject;
}

function nextNumber(numbers: readonly (number | null)[]): number {
  return numbers.reduce<number>((highest, number) => Math.max(highest, number ?? 0), numbers.length) + 1;
}

function numbered(noun: string, given: Json | undefined, next: number): number {
  if (given === undefined || given === next) return next;
  throw new ThroughlineError(
    'CONFLICT',
    `The next ${noun} is ${next}, not ${JSON.stringify(given)}. A trail is append-only: leave the number out, or give ${next}.`,
  );
}

function dated({ record, slice, now }: WriteInput): JsonObject {
  return { slice_id: slice.id, timestamp: now, ...record };
}

function inSeries(
  schema: SchemaName,
  noun: string,
  field: string,
  prefix: string,
  held: (slice: Slice) => { data: { number: number } }[],
) {
  return async (input: WriteInput): Promise<PlannedWrite> => {
    const number = numbered(noun, input.record[field], nextNumber(held(input.slice).map(({ data }) => data.number)));
    const path = `${input.slice.folder}/${prefix}-${String(number).padStart(3, '0')}.json`;
    return { path, schema, content: { ...dated(input), [field]: number } };
  };
}

/** The newest attempt stays at the top, where a reader of the plain schema looks for it. */
function asAttempt(gate: 'review' | 'mutation', held: (slice: Slice) => { number: number | null }[]) {
  return async (input: WriteInput): Promise<PlannedWrite> => {
    const path = `${input.slice.folder}/${gate}.json`;
    const attempt = numbered(
      `${gate} attempt`,
      input.record.attempt,
      nextNumber(held(input.slice).map(({ number }) => number)),
    );
    const existing = await input.existing(path);
    const earlier: JsonObject =
      existing === null ? {} : { previous_attempts: attemptsIn(existing).map(({ raw }) => raw) };
    return { path, schema: gate, content: { ...dated(input), attempt, ...earlier } };
  };
}

function whole(schema: SchemaName, path: string) {
  return async ({ record }: WriteInput): Promise<PlannedWrite> => ({ path, schema, content: record });
}

/** For each kind of record: where it goes, and the file's new content with numbers, time and slice filled in. */
export const WRITE_PLANS = {
  decomposition: async ({ record, slice, now }) => ({
    path: `${slice.folder}/decomposition.json`,
    schema: 'decomposition',
    content: { slice_id: slice.id, created_at: slice.decomposition?.timestamp ?? now, ...record },
  }),
  cycle: inSeries('cycle', 'cycle', 'cycle_number', 'tdd-cycles/cycle', ({ cycles }) => cycles),
  review: asAttempt('review', ({ reviews }) => reviews),
  mutation: asAttempt('mutation', ({ mutations }) => mutations),
  ci: inSeries('ci-run', 'CI run', 'run_number', 'ci-results/run', ({ ciRuns }) => ciRuns),
  async rework({ record, slice, now, existing }) {
    const path = `${slice.folder}/rework-log.json`;
    const { slice_id: _, ...entry } = record;
    if ('rework_entries' in entry)
      throw new ThroughlineError('BAD_INPUT', 'This is a whole rework log. Give its entries one at a time.');
    const earlier = slice.rework.filter(({ gate }) => gate === String(entry.gate).toLowerCase());
    const attempt = numbered('rework attempt', entry.attempt, nextNumber(earlier.map(({ number }) => number)));
    const entries = reworkEntriesIn((await existing(path)) ?? []).map(({ raw }) => raw);
    return {
      path,
      schema: 'rework-log',
      content: { slice_id: slice.id, rework_entries: [...entries, { timestamp: now, ...entry, attempt }] },
    };
  },
  outcome: async (input) => ({ path: `${input.slice.folder}/outcome.json`, schema: 'outcome', content: dated(input) }),
  async escalation(input) {
    const content = dated(input);
    const name = `${AUDIT_TRAIL}/escalations/${(parseTime(content.timestamp) ?? input.now).slice(0, 19).replaceAll(':', '-')}Z`;
    const own = input.slice.escalations.find(({ timestamp }) => timestamp === parseTime(content.timestamp));
    let path = own?.path ?? `${name}.json`;
    for (let copy = 2; !own && (await input.existing(path)) !== null; copy++) path = `${name}-${copy}.json`;
    return { path, schema: 'escalation', content };
  },
  retrospective: async ({ record, now }) => ({
    path: `${AUDIT_TRAIL}/retrospectives/${Number(record.pr_number)}.json`,
    schema: 'retrospective',
    content: { timestamp: now, ...record },
  }),
  queue: whole('slice-queue', `${FACTORY_FOLDER}/slice-queue.json`),
  config: whole('config', `${FACTORY_FOLDER}/config.yaml`),
} satisfies Record<string, (input: WriteInput) => Promise<PlannedWrite>>;

export type WriteKind = keyof typeof WRITE_PLANS;
