import * as z from 'zod/mini';
import { MAX_PATH_LENGTH, repositoryPath } from '../../paths/index.ts';
import { parseTime } from '../../text/index.ts';
import { ARTIFACT_TYPES } from '../artifact.ts';
import type { JsonObject } from '../json.ts';
import { MAX_ID_LENGTH, MAX_INTEGER, MAX_PATHS } from '../limits.ts';

const text = z.string();
const texts = z.array(text);
const whole = z.int().check(z.nonnegative(), z.lte(MAX_INTEGER));
const pathSized = z.string().check(z.maxLength(MAX_PATH_LENGTH));
const time = z
  .string()
  .check(z.refine((value) => parseTime(value) === value, 'must be a time such as 2026-01-31T12:00:00.000Z'))
  .register(z.globalRegistry, { format: 'date-time' });

const citations = z.object({ ids: texts, paths: texts });
const mention = z.object({
  text,
  line: whole,
  /** In a document, the first line of its paragraph, list item or table row. */
  block: z.optional(whole),
  /** It stands in a list of the files to change, or of the requirements served, and not in prose. */
  listed: z.optional(z.literal(true)),
});
const formerPath = z.object({ path: text, until: time });

/** What a text mentions, as written. The index resolves it later, so a requirement scanned today links an old prompt. */
export type Citations = z.infer<typeof citations>;
/** An id or a path as a file writes it, and where. */
export type Mention = z.infer<typeof mention>;
/** A name that a file had, and when git's history shows it ending. */
export type FormerPath = z.infer<typeof formerPath>;

/** What the kinds build their schemas from. They are handed it, so only a command that checks records loads zod. */
export function schemaParts(kinds: readonly string[]) {
  return {
    object: z.object,
    list: z.array,
    map: <V extends z.ZodMiniType>(value: V) => z.record(text, value),
    oneOf: z.enum,
    exactly: z.literal,
    maybe: z.nullable,
    optional: z.optional,
    refine: z.refine,
    superRefine: z.superRefine,
    never: z.never(),
    text,
    texts,
    whole,
    time,
    flag: z.boolean(),
    number: z.number(),
    name: z.string().check(z.maxLength(MAX_ID_LENGTH)),
    /** Paths, folders and globs. */
    paths: z.array(pathSized).check(z.maxLength(MAX_PATHS)),
    milliseconds: z.number().check(z.nonnegative(), z.lte(Number.MAX_SAFE_INTEGER)),
    fraction: z.number().check(z.gte(0), z.lte(1)),
    id: z.string().check(z.regex(/\S/, 'must not be blank'), z.maxLength(MAX_ID_LENGTH)),
    path: z
      .string()
      .check(z.refine((value) => repositoryPath(value) === value, "must be a path from the repository's root")),
    json: z.record(text, z.unknown()) as unknown as z.ZodMiniType<JsonObject>,
    recordKind: z.enum(kinds),
    artifactType: z.enum(ARTIFACT_TYPES),
    citations,
    mention,
    formerPath,
  };
}

export type SchemaParts = ReturnType<typeof schemaParts>;

/** The type that a kind's schema describes. */
export type Described<S extends (parts: SchemaParts) => z.ZodMiniType> = z.infer<ReturnType<S>>;
