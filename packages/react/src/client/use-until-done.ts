import { useEffect, useRef } from 'react';
import type { Answer } from './use-answer.ts';

const PAUSE_MS = 300;
/** An answer that is the same as the last changes nothing here, so it is asked for again after this long. */
const STALLED_MS = 20_000;

/** Asks again while the server says that some work is left. It does a bounded part of that for each request. */
export function useUntilDone({ retry }: Answer<unknown>, left: number | undefined): void {
  const again = useRef(retry);
  useEffect(() => {
    again.current = retry;
  });
  useEffect(() => {
    if (!left) return;
    const soon = setTimeout(() => again.current(), PAUSE_MS);
    const later = setInterval(() => again.current(), STALLED_MS);
    return () => {
      clearTimeout(soon);
      clearInterval(later);
    };
  }, [left]);
}
