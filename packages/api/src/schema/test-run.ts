import { testsOf } from '@throughline/core/queries';
import type { Check } from '@throughline/core/records';
import { builder } from './builder.ts';
import { TestRunStatusEnum } from './enums.ts';

export const TestRunType = builder.objectRef<Check>('TestRun').implement({
  description: "A test command that the agent ran, as the runner's own output reported it.",
  fields: (t) => ({
    toolCallId: t.exposeID('call_id', { nullable: true, description: 'The call that heard the output.' }),
    startedBy: t.exposeID('started_by', {
      nullable: true,
      description: 'The earlier call that started it, where this one only waited. On that call the run is `UNKNOWN`.',
    }),
    command: t.exposeString('command', { description: 'The part of the shell command that runs tests.' }),
    runner: t.exposeString('runner', { nullable: true, description: 'Whose output it was, such as `pytest`.' }),
    status: t.expose('status', { type: TestRunStatusEnum, description: 'How it ended.' }),
    outside: t.exposeBoolean('outside', { description: "Whether it ran in a folder that is not this repository's." }),
    passed: t.exposeInt('passed', { nullable: true, description: 'How many tests passed, where the runner said.' }),
    failed: t.exposeInt('failed', { nullable: true, description: 'How many failed.' }),
    skipped: t.exposeInt('skipped', { nullable: true, description: 'How many were skipped.' }),
    failingTests: t.exposeStringList('failing', { description: 'The names of the first 20 that failed.' }),
    errors: t.exposeStringList('errors', { description: 'The first line of each of the first 10 errors.' }),
  }),
});

builder.objectField('Trace', 'testRuns', (t) =>
  t.field({ type: [TestRunType], description: 'The test runs that it started or heard the end of.', resolve: testsOf }),
);
