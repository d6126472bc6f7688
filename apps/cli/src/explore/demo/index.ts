import { join } from 'node:path';
import { addEvidence } from './evidence/index.ts';
import { openStage } from './play.ts';
import { DISCOUNTS } from './story/discounts.ts';
import { DESIGN_WRITTEN, REQUIREMENT_CHANGED, REQUIREMENTS_WRITTEN } from './story/documents.ts';
import { PAYMENTS } from './story/payments.ts';
import { PRICING } from './story/pricing.ts';
import { SEARCH, SEARCH_BEGUN } from './story/search.ts';
import { LOGGING, SHIPPING } from './story/shipping.ts';
import { STOCK, STOCK_BEGUN, STOCK_BY_HAND } from './story/stock.ts';

const STORY = [
  REQUIREMENTS_WRITTEN,
  DESIGN_WRITTEN,
  PRICING,
  DISCOUNTS,
  SHIPPING,
  LOGGING,
  PAYMENTS,
  REQUIREMENT_CHANGED,
  SEARCH_BEGUN,
  STOCK_BEGUN,
];

/** The branch that is left checked out, to be reviewed. No document asks for any of it. It starts after main's last commit. */
const BRANCH = [SEARCH, STOCK, STOCK_BY_HAND].map((scene) => ({
  ...scene,
  daysAgo: scene.daysAgo - 0.125,
  branch: 'catalogue-fixes',
}));

/** Builds the made-up bookshop in a folder. Returns its repository, and the paths to import. */
export async function buildDemo(folder: string): Promise<{ root: string; sources: string[] }> {
  const root = join(folder, 'bookshop');
  const transcripts = join(folder, 'transcripts');
  const play = await openStage(root, transcripts);
  await play(STORY);
  await addEvidence(root);
  await play(BRANCH);
  return { root, sources: [transcripts] };
}
