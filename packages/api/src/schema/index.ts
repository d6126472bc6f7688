import './scalars.ts';
import './artifact.ts';
import './lineage-graph.ts';
import './link.ts';
import './logging.ts';
import './revision.ts';
import './scope-check.ts';
import './search.ts';
import './server.ts';
import './subscriptions.ts';
import './task.ts';
import './totals.ts';
import './trace.ts';
import { builder } from './builder.ts';
import { guardMutations } from './mutation-guard.ts';

export const schema = guardMutations(builder.toSchema());
