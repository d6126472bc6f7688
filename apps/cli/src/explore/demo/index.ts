import { join } from 'node:path';
import { addEvidence } from './evidence/index.ts';
import { play } from './play.ts';
import { DISCOUNTS } from './story/discounts.ts';
import { DESIGN_WRITTEN, REQUIREMENT_CHANGED, REQUIREMENTS_WRITTEN } from './story/documents.ts';
import { PAYMENTS } from './story/payments.ts';
import { PRICING } from './story/pricing.ts';
import { LOGGING, SHIPPING } from './story/shipping.ts';

const STORY = [
  REQUIREMENTS_WRITTEN,
  DESIGN_WRITTEN,
  PRICING,
  DISCOUNTS,
  SHIPPING,
  LOGGING,
  PAYMENTS,
  REQUIREMENT_CHANGED,
];

/** Builds the made-up bookshop in a folder. Returns its repository, and the paths to import. */
export async function buildDemo(folder: string): Promise<{ root: string; sources: string[] }> {
  const root = join(folder, 'bookshop');
  const transcripts = join(folder, 'transcripts');
  await play(STORY, root, transcripts);
  await addEvidence(root);
  return { root, sources: [transcripts] };
}
