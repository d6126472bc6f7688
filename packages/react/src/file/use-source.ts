import { useEffect } from 'react';
import { graphql, type ResultOf } from '../client/graphql.ts';
import { CHECKOUT_POLL_MS } from '../client/pace.ts';
import { type Answer, useAnswer } from '../client/use-answer.ts';
import { SourceQuery } from './ranges.ts';

const DigestQuery = graphql(`
  query SourceDigest($path: String!) { source(path: $path) { digest } }
`);

/** A file as it is on the disk. Only its digest is asked for often, since blame is dear. */
export function useSource(path: string | undefined): Answer<ResultOf<typeof SourceQuery>> & { recheck: () => void } {
  const answer = useAnswer(SourceQuery, path ? { path } : null, { follow: 'live', pollMs: CHECKOUT_POLL_MS });
  const watched = path && answer.data ? { path } : null;
  const watch = useAnswer(DigestQuery, watched, { follow: 'live', pollMs: 1_500 });
  const onDisk = watch.data?.source.digest;
  const shown = answer.data?.source.digest;
  const { retry } = answer;
  useEffect(() => {
    if (onDisk !== undefined && onDisk !== shown) retry();
  }, [onDisk, shown, retry]);
  return { ...answer, recheck: watch.retry };
}

/** The text that is on show, and how to see whether the file still has it. */
export interface Shown {
  path: string;
  digest: string | null;
  recheck: () => void;
}

/** Withholds an answer that is about another text than the one on show, where its line would be another line. */
export function useAbout<Data extends { source: { digest: string | null } }>(
  { digest, recheck }: Shown,
  answer: Answer<Data>,
): Answer<Data> {
  const about = answer.data?.source.digest;
  const differs = about !== undefined && about !== digest;
  const { retry } = answer;
  // Each new answer that still differs is one more reason.
  useEffect(() => {
    if (!differs) return;
    recheck();
    retry();
  }, [differs, about, digest, recheck, retry]);
  return differs ? { ...answer, data: undefined } : answer;
}
