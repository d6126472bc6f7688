import type { Collection, Field, Scalar } from './collections.ts';

export type { Group } from '../records/index.ts';

/**
 * A bare value means "equals", and null "has no value". `contains` is a case-sensitive substring, or for a field
 * with one value, all of several.
 */
export type Condition =
  | Scalar
  | null
  | { in: readonly Scalar[] }
  | { not: Scalar | null }
  | { gt?: Scalar; gte?: Scalar; lt?: Scalar; lte?: Scalar }
  | { prefix: string }
  | { contains: string | readonly string[] };

/** Every condition must hold. One that is `undefined` is left out. */
export type Match<C extends Collection> = { [F in Field<C>]?: Condition | undefined };

/** In a list, any one match is enough, so an empty list matches nothing. */
export type Where<C extends Collection> = Match<C> | readonly Match<C>[];

export interface Find<C extends Collection> {
  from: C;
  where?: Where<C>;
  /** Fields that are never null. `id` always breaks ties, and text sorts by its UTF-8 bytes. */
  order?: readonly Field<C>[];
  descending?: boolean;
  /** The values of `order`, then the id, of the row to start after. */
  after?: readonly Scalar[] | undefined;
  offset?: number | undefined;
  /** Any size: a store pages by itself where its server has a cap. */
  limit: number;
}

export interface Aggregate<C extends Collection> {
  from: C;
  where?: Where<C>;
  /** Fields with one value. Without any there is exactly one group. */
  by?: readonly Field<C>[];
  sum?: readonly Field<C>[];
  /** Number and time fields. */
  min?: readonly Field<C>[];
  max?: readonly Field<C>[];
}

export type AnyFind = { [C in Collection]: Find<C> }[Collection];
export type AnyAggregate = { [C in Collection]: Aggregate<C> }[Collection];

/** A run of neighbouring terms, as `searchPhrases` gives them. */
export type Phrase = readonly string[];

/** Which traces match. Without any phrase, none does. */
export interface Matching {
  /** A trace must hold all of these. */
  phrases: readonly Phrase[];
  /** It must also hold one phrase of each of these lists. */
  oneOf?: readonly (readonly Phrase[])[];
  where?: Match<'trace'>;
}

/** What a trace must hold one phrase of, each. */
export function choicesOf({ phrases, oneOf = [] }: Matching): (readonly Phrase[])[] {
  return [...phrases.map((phrase) => [phrase]), ...oneOf];
}

export interface MatchCount extends Matching {
  /** Counting stops here. */
  atMost?: number;
}

/** The matches, newest first by `timestamp`, then by id, descending. */
export interface Search extends Matching {
  after?: readonly Scalar[] | undefined;
  offset?: number | undefined;
  limit: number;
}

/** A match of any collection, as stores see it. */
export type AnyMatch = Readonly<Record<string, Condition | undefined>>;

export function matchesOf(where: AnyFind['where']): readonly AnyMatch[] {
  return Array.isArray(where) ? where : [(where ?? {}) as AnyMatch];
}
