import { graphql, type ResultOf } from '../client/graphql.ts';

export const SourceQuery = graphql(`
  query Source($path: String!) {
    source(path: $path) {
      path text digest unavailable message
      blame { startLine endLine match revision { id sourceAgentId taskId createdAt } attestation { agent } }
    }
  }
`);

export type Range = ResultOf<typeof SourceQuery>['source']['blame'][number];

/** Git splits a range at each commit. The gutter only tells revisions apart. */
export function joinRanges(blame: Range[]): Range[] {
  const joined: Range[] = [];
  for (const range of blame) {
    const last = joined.at(-1);
    if (
      last &&
      last.revision?.id === range.revision?.id &&
      last.match === range.match &&
      authorOf(last) === authorOf(range)
    )
      last.endLine = range.endLine;
    else joined.push({ ...range });
  }
  return joined;
}

export interface Share {
  /** Null for the lines without evidence. */
  agent: string | null;
  lines: number;
}

/** Null where it is unknown, as it is for a copy: who put that here is not recorded. */
export function authorOf({ revision, match, attestation }: Range): string | null {
  if (attestation) return `${attestation.agent ?? 'an agent'} (attested)`;
  return revision && match !== 'REPEATED' ? (revision.sourceAgentId ?? 'an agent') : null;
}

/** Who wrote how much, most first, and the unknown last. */
export function sharesOf(ranges: Range[]): Share[] {
  const lines = new Map<string | null, number>();
  for (const range of ranges) {
    const agent = authorOf(range);
    lines.set(agent, (lines.get(agent) ?? 0) + range.endLine - range.startLine + 1);
  }
  return [...lines]
    .map(([agent, lines]) => ({ agent, lines }))
    .sort((a, b) => Number(!a.agent) - Number(!b.agent) || b.lines - a.lines);
}

const HUES = ['test', 'design', 'request', 'code', 'plan', 'requirement'];

export function hueOf(agent: string | null, shares: Share[]): string {
  const rank = shares.findIndex((share) => share.agent === agent);
  return agent === null ? 'var(--tl-line-strong)' : `var(--tl-${HUES[rank % HUES.length]})`;
}
