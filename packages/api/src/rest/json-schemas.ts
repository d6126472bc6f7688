export type JsonSchema = Record<string, unknown>;

export const STRING: JsonSchema = { type: 'string' };
export const INTEGER: JsonSchema = { type: 'integer' };

export type Component = 'Trace' | 'TraceHit' | 'PartialHit' | 'Revision' | 'Chain' | 'ScopeCheck' | 'Error';

export function objectOf(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties) };
}

export function named(name: Component): JsonSchema {
  return { $ref: `#/components/schemas/${name}` };
}

export function listOf(key: string, item: Component, optional: Record<string, JsonSchema> = {}): JsonSchema {
  const always = { [key]: { type: 'array', items: named(item) }, total: INTEGER, page: INTEGER, page_size: INTEGER };
  return { ...objectOf({ ...always, ...optional }), required: Object.keys(always) };
}
