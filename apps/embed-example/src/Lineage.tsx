import { LineagePage } from '@throughline/react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useThroughline } from './use-throughline.ts';

/** The whole page, with its location kept in this app's URL. */
export function Lineage(): ReactElement {
  return <LineagePage {...useThroughline()} location={useLocation().search} />;
}
