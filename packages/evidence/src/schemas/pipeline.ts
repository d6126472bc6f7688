import { z } from 'zod';
import { count, id, ordinal, texts, time } from './values.ts';

const object = z.looseObject;
const date = z.iso.date();
const average = z.number().min(0).nullable();

export const config = object({
  autonomy_level: z.enum(['conservative', 'standard', 'full', 'balanced', 'autonomous']),
  gates: z.record(z.string(), z.union([z.string(), object({})])).optional(),
  rework_budget: ordinal.optional(),
  review_frequency: z.string().optional(),
}).describe('.factory/config.yaml');

export const queue = object({
  project: z.string().optional(),
  created_at: time.optional(),
  updated_at: time.optional(),
  slices: z.array(
    object({
      id,
      description: z.string().optional(),
      status: z.enum(['pending', 'active', 'blocked', 'completed', 'escalated']),
      priority: ordinal.optional(),
      depends_on: texts.optional(),
      started_at: time.nullish(),
      completed_at: time.nullish(),
    }),
  ),
}).describe('.factory/slice-queue.json');

export const escalation = object({
  slice_id: id,
  timestamp: time,
  gate: id,
  attempts: z.array(object({ attempt: ordinal, action: z.string(), result: z.string() })),
  current_state: object({ branch: z.string().optional(), last_commit: z.string().optional() }).optional(),
  recommendation: z.string().optional(),
  resolution: z.string().optional().describe("A person's answer. With it, the escalation no longer waits"),
}).describe('One of escalations/TIMESTAMP.json');

export const retrospective = object({
  pr_number: ordinal,
  timestamp: time,
  slices_included: texts,
  went_well: texts.optional(),
  needs_improvement: texts.optional(),
  suggestions: texts.optional(),
  requires_human_approval: z.boolean().optional(),
  approved_by: z.string().optional().describe('With it, the retrospective no longer waits'),
}).describe('One of retrospectives/PR.json');

export const dailySummary = object({
  date,
  slices_completed: count,
  slices_escalated: count,
  slices_active: count,
  total_tdd_cycles: count,
  total_rework_attempts: count,
  average_gate_pass_rate: z.record(z.string(), z.number().min(0).max(1).nullable()),
  average_slice_duration_seconds: average,
}).describe('metrics/daily-summary.json');

export const trend = object({
  window_days: ordinal,
  entries: z.array(object({ date, slices_completed: count, average_rework_attempts: average })),
}).describe('metrics/trend.json');
