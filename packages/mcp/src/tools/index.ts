import type { Tool } from '../tool.ts';
import { LINEAGE_TOOLS } from './lineage.ts';
import { TRACE_TOOLS } from './traces.ts';

export const TOOLS: readonly Tool[] = [...TRACE_TOOLS, ...LINEAGE_TOOLS];
