import { z } from 'zod';
import { count, id, time } from './values.ts';

export const gateRun = z
  .looseObject({
    schema_version: z.literal('gate_run.v1'),
    bead_id: id,
    gate_id: id,
    status: z.enum(['pass', 'fail', 'fault']),
    exit_code: z.int().nullable(),
    stop_reason: z.enum(['timeout', 'stall', 'env_missing']).nullable(),
    invocation: z.string(),
    elapsed_seconds: z.number().min(0),
    run_signature: z.string().describe('Runs of one bead that share it are a batch'),
    run_timestamp: time,
  })
  .describe('One line of gate_runs.jsonl');

export const manifest = z
  .looseObject({
    bead_id: id,
    workflow: id,
    completed_at: time,
    receipts: z.array(
      z.union([
        z.looseObject({
          type: z.literal('gate_run'),
          source: id.describe('A log, beside the manifest or from the root'),
        }),
        z.looseObject({ type: z.literal('thinking_session'), path: id.describe("From the repository's root") }),
      ]),
    ),
  })
  .describe('One line of receipt_manifests.jsonl');

const texts = z.array(z.string()).optional();

export const thinking = z
  .looseObject({
    version: z.int().optional(),
    thoughts: z.array(
      z.looseObject({
        id: z.string().optional(),
        thought: z.string(),
        thoughtNumber: z.int().min(1),
        stage: z.string(),
        tags: texts,
        axiomsUsed: texts,
        assumptionsChallenged: texts,
        timestamp: time,
      }),
    ),
    exportedAt: time.optional(),
    lastUpdated: time.optional(),
    metadata: z.looseObject({ totalThoughts: count, stages: z.record(z.string(), count) }).optional(),
  })
  .describe('An export of a sequential-thinking session');
