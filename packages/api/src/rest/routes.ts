import { ADHERENCE_ROUTES } from './adherence.ts';
import { AUDIT_ROUTES } from './audit.ts';
import { LINEAGE_ROUTES } from './lineage.ts';
import { PR_TEMPLATE_ROUTES } from './pr-template.ts';
import { RECORD_ROUTES } from './records.ts';
import type { Route } from './route.ts';
import { TRACE_ROUTES } from './traces.ts';

export const ROUTES: readonly Route[] = [
  ...TRACE_ROUTES,
  ...LINEAGE_ROUTES,
  ...ADHERENCE_ROUTES,
  ...PR_TEMPLATE_ROUTES,
  ...AUDIT_ROUTES,
  ...RECORD_ROUTES,
];
