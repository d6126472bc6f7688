import { isJsonObject } from '../json.ts';
import type { TraceRecord } from './schema.ts';

/** These count what was read from the cache, or written to it, as part of the input. The others count it apart. */
const INPUT_HOLDS_CACHE: readonly unknown[] = ['codex', 'copilot-cli', 'gemini-cli'];

const countOf = (value: unknown): number | null =>
  Number.isSafeInteger(value) && (value as number) >= 0 ? (value as number) : null;

/** What a step's model read, in two parts that never overlap, whichever way its client reports them. */
export function tokensRead({ metadata }: TraceRecord): { input: number | null; cached: number | null } {
  const usage = isJsonObject(metadata?.usage) ? metadata.usage : {};
  const [input, cached] = [countOf(usage.input_tokens), countOf(usage.cache_read_tokens)];
  if (input === null) return { input, cached };
  return INPUT_HOLDS_CACHE.includes(metadata?.client)
    ? { input: Math.max(0, input - (cached ?? 0)), cached }
    : { input: countOf(input + (countOf(usage.cache_write_tokens) ?? 0)), cached };
}
