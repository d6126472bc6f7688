export {
  addTo,
  buildCatalogue,
  type Catalogue,
  type Definition,
  hasNames,
  type LinkingRules,
  scopeOf,
  withFiles,
} from './catalogue.ts';
export * from './checkout-claims.ts';
export * from './claim.ts';
export { FOR_THE_WHOLE } from './plan-ways.ts';
export * from './problem.ts';
export { requirementsOf } from './resolve-id.ts';
export { scopesNaming } from './tag-rules.ts';
export { Imports, isEntryFile, MIN_SHARERS } from './test-rules.ts';
export * from './turn-claims.ts';
export type { Circumstances } from './turn-plans.ts';
