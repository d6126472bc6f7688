import {
  type Attention,
  attention,
  type Concern,
  type ConcernExample,
  type ConcernKind,
  type ScopeVerdicts,
  scopeVerdicts,
} from '@throughline/core/stats';
import { builder, lowerCaseEnum } from './builder.ts';
import { loadPage, pageArgs, TaskConnection } from './connection.ts';
import { oneAtATime } from './one-at-a-time.ts';
import { StatsType } from './stats.ts';

const ConcernKindEnum = lowerCaseEnum<ConcernKind>('ConcernKind', 'What needs attention.', {
  waiting: 'Escalations and retrospectives that wait for a person.',
  disputed: 'Records of which another account is held.',
  tests_failed: 'Tasks whose last recorded test run failed.',
  strayed: 'Tasks that left their declared scope.',
  stale: 'Requirements that changed after one of their files.',
  untested: 'Requirements with code and no test.',
});

const ExampleType = builder.objectRef<ConcernExample>('ConcernExample').implement({
  description: 'One thing that needs attention.',
  fields: (t) => ({
    title: t.exposeString('title', { description: 'What it is called.' }),
    detail: t.exposeString('detail', { nullable: true, description: 'Such as the failing tests, or the stray files.' }),
    at: t.expose('at', { type: 'DateTime', nullable: true, description: 'When.' }),
    taskId: t.exposeID('taskId', { nullable: true, description: 'The task that it is about.' }),
    traceId: t.exposeID('traceId', { nullable: true, description: 'The step that shows it.' }),
    requirementId: t.exposeID('requirementId', { nullable: true, description: 'The requirement that it is about.' }),
  }),
});

const ConcernType = builder.objectRef<Concern>('Concern').implement({
  description: 'Things of one kind that a person should look at.',
  fields: (t) => ({
    kind: t.expose('kind', { type: ConcernKindEnum, description: 'Their kind.' }),
    count: t.exposeInt('count', { description: 'How many there are.' }),
    text: t.exposeString('text', { description: 'Both, in a sentence.' }),
    examples: t.expose('examples', { type: [ExampleType], description: 'The first few.' }),
  }),
});

const PENDING = 'Tasks that there was no time to judge. Ask again until there are none.';

const AttentionType = builder.objectRef<Attention>('Attention').implement({
  description: 'What a person should look at.',
  fields: (t) => ({
    concerns: t.expose('concerns', { type: [ConcernType], description: 'The most urgent first.' }),
    pendingTaskCount: t.exposeInt('pendingTaskCount', { description: PENDING }),
  }),
});

builder.objectField(StatsType, 'attention', (t) =>
  t.field({
    type: AttentionType,
    description: 'The period narrows the tasks. The other concerns hold now, whenever they began.',
    resolve: (period, _, request) => oneAtATime(request, () => attention(request.ctx, period)),
  }),
);

const VerdictsType = builder.objectRef<ScopeVerdicts>('ScopeVerdicts').implement({
  description: 'All tasks, by what their `scope` says.',
  fields: (t) => {
    const tasks = (verdict: keyof ScopeVerdicts, description: string) =>
      t.field({
        type: TaskConnection,
        description: `${description}, with the most recently active first.`,
        args: pageArgs(),
        resolve: (verdicts, page, request) =>
          loadPage(
            request,
            { from: 'task', where: { id: { in: verdicts[verdict] } }, order: ['updated_at'], descending: true },
            page,
          ),
      });
    return {
      strayed: tasks('strayed', 'Those that left their scope'),
      compliant: tasks('compliant', 'Those that kept to it'),
      undeclared: tasks('undeclared', 'Those that declared none'),
      pendingCount: t.int({ description: PENDING, resolve: ({ pending }) => pending.length }),
    };
  },
});

builder.queryField('scopeVerdicts', (t) =>
  t.field({
    type: VerdictsType,
    description: 'Which tasks strayed, however old they are.',
    resolve: (_, __, request) => oneAtATime(request, () => scopeVerdicts(request.ctx)),
  }),
);
