import { asdlc } from './asdlc.ts';
import type { Convention } from './convention.ts';
import { kiro } from './kiro.ts';
import { openFastTrace } from './openfasttrace.ts';
import { specKit } from './spec-kit.ts';

/** The first that recognises a document reads it. Any other document is read as plain Markdown. */
export const CONVENTIONS: readonly Convention[] = [kiro, specKit, asdlc, openFastTrace];

/** What people call them, for help texts. */
export const CONVENTION_LABELS: readonly string[] = CONVENTIONS.map(({ label }) => label);

/** The folders at the top of a checkout in which tools keep their documents. */
export const CONVENTION_HOMES: readonly string[] = CONVENTIONS.flatMap(({ homes }) => homes);

/** Whether an id names a feature, rather than a requirement or a task. */
export function isFeatureId(id: string): boolean {
  return CONVENTIONS.some(({ featureId }) => featureId !== null && new RegExp(`^(?:${featureId})$`).test(id));
}
