import { type Ref, useLayoutEffect, useRef } from 'react';
import { type Client, useClient } from 'urql';

/** For each client, which review was read last and how far. */
const places = new WeakMap<Client, { key: string; top: number }>();

/** A reader who opens a step and comes back finds the review where they left it. The result goes on its frame. */
export function useKeptPlace(key: string, drawn: boolean): Ref<HTMLDivElement> {
  const client = useClient();
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pane = drawn ? frame.current?.querySelector('[data-scroll]') : null;
    if (!pane) return;
    const place = places.get(client);
    if (place?.key === key) pane.scrollTop = place.top;
    const keep = (): void => void places.set(client, { key, top: pane.scrollTop });
    pane.addEventListener('scroll', keep);
    return () => pane.removeEventListener('scroll', keep);
  }, [client, key, drawn]);
  return frame;
}
