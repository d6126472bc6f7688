import { auditTask } from '../evidence/index.ts';
import type { Context } from '../ports/index.ts';

/** What lies below these is someone's own JSON, whose keys are data. */
const FREE_FORM = new Set(['metadata', 'value']);

/** An answer that `--json` prints, with its keys as REST and MCP spell them. */
export function snakeCased(answer: object): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(answer).map(([key, value]) => [
      key.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`),
      FREE_FORM.has(key) ? value : respelt(value),
    ]),
  );
}

function respelt(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(respelt);
  return typeof value === 'object' && value !== null ? snakeCased(value) : value;
}

/** A task's audit as REST and MCP give it. */
export async function auditShape(ctx: Context, taskId: string): Promise<Record<string, unknown>> {
  const audit = await auditTask(ctx, taskId);
  return snakeCased({ ...audit, status: audit.status.toLowerCase() });
}
