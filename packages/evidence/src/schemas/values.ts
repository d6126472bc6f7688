import { parseTime } from '@throughline/core/text';
import { z } from 'zod';

export const id = z.string().min(1);
export const count = z.int().min(0);
export const ordinal = z.int().min(1);
export const texts = z.array(z.string());
export const time = z
  .string()
  .refine((text) => parseTime(text) !== null, 'expected a time such as 2026-02-22T10:00:00Z')
  .describe('ISO 8601. Without a zone it counts as UTC');
export const commit = z.string().regex(/^[0-9a-fA-F]{4,64}$/, 'expected a commit id');
