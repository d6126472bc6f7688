import type { ZodMiniType } from 'zod/mini';
import type { SchemaParts } from './schemas/parts.ts';
import type { Stored } from './stamp.ts';

/** How much of the records may leave the machine, least first. */
export const SHARE_LEVELS = ['lineage', 'reasoning', 'prompts'] as const;
export type ShareLevel = (typeof SHARE_LEVELS)[number];

/** `keywords` is a list, which matches a condition when any of its values does. */
export type FieldType = 'keyword' | 'keywords' | 'integer' | 'float' | 'boolean' | 'time';
export type Scalar = string | number | boolean;
export type FieldValue = Scalar | string[] | null;

/** Groups come in the order of their keys, null first. A figure over no values is null. */
export interface Group {
  key: (Scalar | null)[];
  count: number;
  sum: (number | null)[];
  min: (Scalar | null)[];
  max: (Scalar | null)[];
}

export interface CollectionShape {
  /** What can be filtered, sorted and grouped on, besides `id`. */
  fields: Record<string, FieldType>;
  /** The ways in that must stay fast at any size: fields to match, then fields to sort by. */
  lookups: readonly (readonly string[])[];
}

/**
 * What to do when the id is already held with other content.
 * - `unique`: refuse the batch as a conflict.
 * - `fuller`: keep the reading with the higher `completeness`, fill its gaps from the other, and keep the first task.
 * - `refresh`: as `fuller`, but this reading wins a tie.
 * - `latest`: this one becomes the newest version.
 */
export type WriteMode = 'unique' | 'fuller' | 'refresh' | 'latest';

/** How one field, with values `V`, of a record `R` is kept private. */
export type FieldRule<R, V> = {
  /** It holds someone's words, at any depth, so secrets are taken out of it. */
  redacted: boolean;
  /** Where a text is cut, given `COT_MAX_REASONING_LENGTH`. */
  maxLength?(configured: number): number;
} & (
  | { sharedFrom: 'lineage' }
  /** Below its level, `standIn` leaves the machine in its place. */
  | { sharedFrom: 'reasoning' | 'prompts'; standIn(record: R): V }
);

/** An id, a path, a hash, a number or a time: nobody's words, and shared at every level. */
export const PLAIN = { redacted: false, sharedFrom: 'lineage' } as const;
/** Words that are in the repository anyway, such as a requirement's. */
export const PUBLISHED = { redacted: true, sharedFrom: 'lineage' } as const;

/** All that the rest of the product must know of a kind of record. No member is optional, so none can be forgotten. */
export interface Kind<R> {
  /** Gives the record's type, the check at every door, and the JSON Schema. */
  schema(parts: SchemaParts): ZodMiniType;
  noun: readonly [one: string, many: string];
  fields: { [F in keyof R]-?: FieldRule<R, R[F]> };
  /**
   * The fields that came after the first release, each with what it reads as in a body without it. A field at this
   * value is left out of the digest, so the value can never be changed.
   */
  addedLater(): Partial<R>;
  filters: CollectionShape;
  /** The filter fields that are worked out from a row. Every other is the row's property of that name. */
  derived: Record<string, (row: Stored<R>) => FieldValue>;
  /** How a copy from another store is written. */
  mode: Exclude<WriteMode, 'unique'>;
  /** What a record asserts: all of it, but for what two honest readings may differ in. A difference here is a dispute. */
  claims(record: R): Record<string, unknown>;
  /** The lowest level at which any of it leaves the machine. */
  sharedFrom: ShareLevel | 'never';
  /** Whether `erase` finds it by its id, by its text, and by the filter field `session_id`. */
  erasedBy: { id: boolean; text: boolean; session: boolean };
  /** Whether `prune` removes it with age, which needs the filter fields `received_at` and `timestamp`. */
  expires: boolean;
}
