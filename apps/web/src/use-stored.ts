import { useState } from 'react';

/** State that outlasts a reload, where the browser allows storage. */
export function useStored(
  storage: 'localStorage' | 'sessionStorage',
  key: string,
): [string | null, (value: string | null) => void] {
  const [value, setValue] = useState(() => {
    try {
      return window[storage].getItem(key);
    } catch {
      return null;
    }
  });

  function store(next: string | null): void {
    setValue(next);
    try {
      if (next === null) window[storage].removeItem(key);
      else window[storage].setItem(key, next);
    } catch {
      // It then lasts until the reload.
    }
  }
  return [value, store];
}
