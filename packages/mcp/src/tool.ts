import type { Context } from '@throughline/core/ports';
import type { z } from 'zod';

/** One MCP tool. Its result goes into an agent's context, so it must be compact and bounded. */
export interface Tool<S extends z.ZodRawShape = z.ZodRawShape> {
  name: string;
  title: string;
  /** For the agent: when to call it, and what comes back. */
  description: string;
  input: S;
  writes?: boolean;
  run(ctx: Context, args: z.infer<z.ZodObject<S>>): Promise<object>;
}

export function tool<S extends z.ZodRawShape>(definition: Tool<S>): Tool {
  return definition as unknown as Tool;
}
