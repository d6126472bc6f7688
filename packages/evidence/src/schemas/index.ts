import type { Json } from '@throughline/core/records';
import { z } from 'zod';
import { config, dailySummary, escalation, queue, retrospective, trend } from './pipeline.ts';
import { gateRun, manifest, thinking } from './receipts.ts';
import { ciRun, cycle, decomposition, mutation, outcome, review, reworkLog } from './slice.ts';

/** By the name of the published file. Readers take more than these allow; writers hold to them. */
export const SCHEMAS = {
  'gate-run': gateRun,
  'receipt-manifest': manifest,
  'thinking-export': thinking,
  config,
  'slice-queue': queue,
  decomposition,
  cycle,
  review,
  mutation,
  'ci-run': ciRun,
  'rework-log': reworkLog,
  outcome,
  escalation,
  retrospective,
  'daily-summary': dailySummary,
  trend,
} satisfies Record<string, z.ZodType>;

export type SchemaName = keyof typeof SCHEMAS;

export function jsonSchema(name: SchemaName): object {
  return { title: name, ...z.toJSONSchema(SCHEMAS[name]) };
}

/** Each way in which the value breaks the schema. Of two forms, the one that it comes closer to speaks. */
export function schemaFaults(name: SchemaName, value: Json): string[] {
  const describe = (issues: readonly z.core.$ZodIssue[], above: readonly PropertyKey[]): string[] =>
    issues.flatMap((issue) => {
      const path = [...above, ...issue.path];
      const forms = issue.code === 'invalid_union' ? issue.errors.map((form) => describe(form, path)) : [];
      return (
        forms.sort((a, b) => a.length - b.length)[0] ?? [
          `${path.map(String).join('.') || 'the record'}: ${issue.message}`,
        ]
      );
    });
  return describe(SCHEMAS[name].safeParse(value).error?.issues ?? [], []);
}
