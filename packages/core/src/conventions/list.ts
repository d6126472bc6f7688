import { adr } from './adr.ts';
import { asdlc } from './asdlc.ts';
import { beads } from './beads.ts';
import type { Convention } from './convention.ts';
import { datedPlans } from './dated-plans.ts';
import { gsd } from './gsd.ts';
import { kiro } from './kiro.ts';
import { openFastTrace } from './openfasttrace.ts';
import { openSpec } from './openspec.ts';
import { specKit } from './spec-kit.ts';

/** The first that recognises a document reads it. Any other document is read as plain Markdown. */
export const CONVENTIONS: readonly Convention[] = [
  kiro,
  specKit,
  asdlc,
  gsd,
  openSpec,
  beads,
  openFastTrace,
  adr,
  datedPlans,
];

/** What people call them, for help texts. */
export const CONVENTION_LABELS: readonly string[] = CONVENTIONS.map(({ label }) => label);

/** The folders at the top of a checkout in which tools keep their documents. */
export const CONVENTION_HOMES: readonly string[] = CONVENTIONS.flatMap(({ homes }) => homes);

/** Whether an id names a feature, rather than a requirement or a task. */
export function isFeatureId(id: string): boolean {
  return CONVENTIONS.some(({ featureId }) => featureId !== null && new RegExp(`^(?:${featureId})$`).test(id));
}

/** The folder of the project whose conventional document this is, with its slash. Null for a path in no home. */
export function projectOf(path: string): string | null {
  const convention = CONVENTIONS.find(({ recognises }) => recognises(path, ''));
  const starts = convention?.homes.map((home) => `/${path}`.indexOf(`/${home}/`)).filter((start) => start >= 0) ?? [];
  return starts.length > 0 ? path.slice(0, Math.min(...starts)) : null;
}
