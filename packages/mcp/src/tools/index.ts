import type { Tool } from '../tool.ts';
import { AUDIT_TOOLS } from './audit.ts';
import { IMPACT_TOOL } from './impact.ts';
import { LINEAGE_TOOLS } from './lineage.ts';
import { REVIEW_TOOL } from './review.ts';
import { SCOPE_TOOLS } from './scope.ts';
import { TRACE_TOOLS } from './traces.ts';
import { WHY_TOOLS } from './why.ts';

export const TOOLS: readonly Tool[] = [
  ...TRACE_TOOLS,
  ...LINEAGE_TOOLS,
  IMPACT_TOOL,
  ...WHY_TOOLS,
  ...SCOPE_TOOLS,
  REVIEW_TOOL,
  ...AUDIT_TOOLS,
];
