import type { Group } from '../ports/index.ts';

/** The three never overlap. Each is null where no step reports it. */
export interface Tokens {
  /** Read afresh, which includes what was written to the cache. */
  input: number | null;
  output: number | null;
  /** Read from the cache. */
  cached: number | null;
}

/** What to sum over steps for `tokensOf`. */
export const TOKEN_FIELDS = ['input_tokens', 'token_count', 'cached_tokens'] as const;

export function tokensOf(group: Group | undefined): Tokens {
  const [input = null, output = null, cached = null] = group?.sum ?? [];
  return { input, output, cached };
}

function each(figure: (name: keyof Tokens) => number | null): Tokens {
  return { input: figure('input'), output: figure('output'), cached: figure('cached') };
}

export function sumOf(all: readonly Tokens[]): Tokens {
  return each((name) => all.reduce<number | null>((sum, { [name]: n }) => (n === null ? sum : (sum ?? 0) + n), null));
}

export function sizeOf({ input, output, cached }: Tokens): number {
  return (input ?? 0) + (output ?? 0) + (cached ?? 0);
}

/** One of `parts` even shares, in whole tokens that add up again. */
export function shareOf(tokens: Tokens, place: number, parts: number): Tokens {
  return each((name) => {
    const whole = tokens[name];
    return whole === null ? null : Math.floor(whole / parts) + Number(place < whole % parts);
  });
}
