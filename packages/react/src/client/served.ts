import { createContext } from 'react';

/** False where a result is drawn with no server behind it, so that nothing offers to fetch more. */
export const ServedContext = createContext(false);
