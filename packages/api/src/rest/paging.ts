import { MAX_PAGE_NUMBER, MAX_PAGE_SIZE, type Page } from '@throughline/core/queries';
import { count, type Parameter } from './parameters.ts';

interface Numbered {
  page: number;
  page_size: number;
}

export function pageParameters(size: number): Record<keyof Numbered, Parameter<number>> {
  return {
    page: count('Which page, from 1.', 1, MAX_PAGE_NUMBER),
    page_size: count('How many on a page.', size, MAX_PAGE_SIZE),
  };
}

export async function pageFigures(
  found: Page<unknown>,
  { page, page_size }: Numbered,
): Promise<Numbered & { total: number }> {
  return { total: await found.totalCount(), page, page_size };
}
