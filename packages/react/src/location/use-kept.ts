import { useEffect, useState } from 'react';
import { memoryOf, recall } from './memory.ts';
import { useNavigation } from './navigation.ts';

/** As `useState`, but a reader who comes back to this location finds the value as they left it. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const { location } = useNavigation();
  const [kept, keep] = useState(() => recall(location)?.values.get(name) as { value: Value } | undefined);
  useEffect(() => {
    if (kept) memoryOf(location).values.set(name, kept);
  }, [location, name, kept]);
  return [kept ? kept.value : initial, (value) => keep({ value })];
}
