import { scopeCheckListing } from '@throughline/core/queries';
import { traceById } from './batches.ts';
import { builder } from './builder.ts';
import { loadPage, pageArgs, ScopeCheckConnection } from './connection.ts';
import { ScopeCheckFilter } from './filters.ts';

builder.objectType('ScopeCheck', {
  description: 'The files that were declared against those that were changed, for a step or for a whole task.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'Its id.' }),
    cursor: t.string({
      nullable: true,
      description: "Its place in the feed, for a subscription's `after`. Null for one that is worked out on request.",
      resolve: (check) => check.stamp?.cursor,
    }),
    taskId: t.exposeID('task_id', { description: 'The task that was checked.' }),
    agentId: t.exposeID('agent_id', { nullable: true, description: 'The agent that was checked, where it is one.' }),
    trace: t.field({
      type: 'Trace',
      nullable: true,
      description: 'The step that was checked. Null for a whole task.',
      resolve: (check, _, request) => request.loadOptional(traceById, check.trace_id),
    }),
    filesIntended: t.exposeStringList('files_intended', { description: 'The declared paths, folders and globs.' }),
    filesActual: t.exposeStringList('files_actual', { description: 'The files that were changed.' }),
    filesUnexpected: t.exposeStringList('files_unexpected', { description: 'Changed, but not declared beforehand.' }),
    filesMissing: t.exposeStringList('files_missing', { description: 'Declared, but not changed.' }),
    filesAllowed: t.exposeStringList('files_allowed', { description: 'Not declared, but on the allow-list.' }),
    adherenceScore: t.exposeFloat('adherence_score', { description: 'From 0 to 1, where the two sets are the same.' }),
    isCompliant: t.exposeBoolean('is_compliant', { description: 'Whether nothing unexpected was changed.' }),
    selfReported: t.exposeBoolean('self_reported', { description: "Whether both lists are the agent's own account." }),
    timestamp: t.expose('timestamp', { type: 'DateTime', description: 'The time that it holds for.' }),
  }),
});

builder.queryField('scopeChecks', (t) =>
  t.field({
    type: ScopeCheckConnection,
    description: 'Recorded scope checks, newest first.',
    args: { filter: t.arg({ type: ScopeCheckFilter }), ...pageArgs() },
    resolve: (_, { filter, ...page }, request) => loadPage(request, scopeCheckListing(filter ?? {}), page),
  }),
);
