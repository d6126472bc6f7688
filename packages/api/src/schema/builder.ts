import SchemaBuilder from '@pothos/core';
import type { Row } from '@throughline/core/ports';
import type { ArtifactRow, GoalRow, LinkRow, ScopeCheckRecord, Stamp, TaskRow } from '@throughline/core/records';
import type { ApiRequest } from '../request.ts';

/** The types that many files refer to. A name here can be used as a `type` without an import, so files form no cycle. */
interface Objects {
  Trace: Row<'trace'>;
  Revision: Row<'revision'>;
  Artifact: ArtifactRow;
  Link: LinkRow;
  Task: TaskRow;
  Goal: GoalRow;
  /** One that is worked out on request has no stamp. */
  ScopeCheck: ScopeCheckRecord & { stamp?: Stamp };
}

export const builder = new SchemaBuilder<{
  Context: ApiRequest;
  Objects: Objects;
  DefaultFieldNullability: false;
  Scalars: {
    ID: { Input: string; Output: string };
    DateTime: { Input: string; Output: string };
    JSON: { Input: unknown; Output: unknown };
  };
}>({ defaultFieldNullability: false });

builder.queryType({ description: 'Reads, all within one tenant and one repository.' });
builder.mutationType({ description: 'Writes. Each needs the write right, and answers once its records are durable.' });
builder.subscriptionType({
  description:
    "New records from any process, over SSE. `after` resumes from a record's `cursor`; without it they start now.",
});

/** An enum whose names are the upper case of the values that records hold. */
export function lowerCaseEnum<T extends string>(name: string, description: string, values: Record<T, string>) {
  const entries = Object.entries<string>(values).map(([value, text]) => [
    value.toUpperCase(),
    { value, description: text },
  ]);
  return builder.enumType(name, {
    description,
    values: Object.fromEntries(entries) as Record<string, { value: T; description: string }>,
  });
}
