import type { Context } from '@throughline/core/ports';

/** A place outside the store that records have gone to. `erase` can't reach it, and names it instead. */
export interface Copy {
  kind: 'export' | 'push' | 'share';
  where: string;
}

function prefixOf({ tenant, repository }: Context): string {
  return `copies/${JSON.stringify([tenant, repository])}/`;
}

export function noteCopy(ctx: Context, copy: Copy): Promise<void> {
  return ctx.state.set(`${prefixOf(ctx)}${copy.kind} ${copy.where}`, copy);
}

export async function knownCopies(ctx: Context): Promise<Copy[]> {
  return (await ctx.state.list<Copy>(prefixOf(ctx))).map(({ value }) => value);
}
