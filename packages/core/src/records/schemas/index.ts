import * as z from 'zod/mini';
import { fillDefaults } from '../defaults.ts';
import { isJsonObject, type JsonObject } from '../json.ts';
import { kindOf, RECORD_KINDS, type RecordKind, type Records } from '../kinds.ts';
import { schemaParts } from './parts.ts';

const built = new Map<RecordKind, z.ZodMiniType>();

function schemaOf(kind: RecordKind): z.ZodMiniType {
  const schema = built.get(kind) ?? kindOf(kind).schema(schemaParts(RECORD_KINDS));
  built.set(kind, schema);
  return schema;
}

/**
 * What is wrong with a record from outside, or null. One bad body in the ledger would stop the index for everyone.
 * A body may lack the fields that were added later.
 */
export function faultOf(kind: unknown, body: unknown): string | null {
  const known = RECORD_KINDS.find((each) => each === kind);
  if (!known) return `${JSON.stringify(kind ?? null).slice(0, 40)} is no kind of record`;
  const issue = schemaOf(known).safeParse(isJsonObject(body) ? fillDefaults(known, { ...body }) : body).error
    ?.issues[0];
  if (!issue) return null;
  const wanted =
    issue.code === 'invalid_type'
      ? `must be of the type ${issue.expected}`
      : issue.code === 'invalid_value'
        ? `must be one of ${issue.values.join(', ')}`
        : issue.code === 'too_big'
          ? `must ${issue.origin === 'number' || issue.origin === 'int' ? 'be' : 'have a length of'} at most ${issue.maximum}`
          : issue.message;
  return `the ${kind}'s ${issue.path.join('.') || 'body'} ${wanted === 'Invalid input' ? 'is out of range' : wanted}`;
}

/** The JSON Schema of each of a kind's fields. */
export function fieldSchemas<K extends RecordKind>(kind: K): Record<keyof Records[K], JsonObject> {
  return z.toJSONSchema(schemaOf(kind), { io: 'input' }).properties as Record<keyof Records[K], JsonObject>;
}
