import type { ShareLevel } from '@throughline/core/ports';
import { prDescription, testCounts } from '@throughline/core/pr';
import { batched } from './batches.ts';
import { builder, lowerCaseEnum } from './builder.ts';

export const ShareLevelEnum = lowerCaseEnum<ShareLevel>('ShareLevel', 'How much of the records a text may show.', {
  lineage: 'Files, agents and links, and nothing that anyone said.',
  reasoning: "The agents' own words too.",
  prompts: "People's prompts too.",
});

const TestCountsInput = builder.inputType('TestCountsInput', {
  description: 'The results of one kind of test.',
  fields: (t) => ({
    name: t.string({ required: true, description: 'Such as `Unit`.' }),
    passed: t.int({ required: true, description: 'How many passed.' }),
    total: t.int({ required: true, description: 'How many there are.' }),
  }),
});

const descriptions = batched(prDescription);

builder.objectField('Task', 'prDescription', (t) =>
  t.string({
    description: "A pull request description in Markdown. `level` defaults to the server's `COT_SHARE_LEVEL`.",
    args: { level: t.arg({ type: ShareLevelEnum }), tests: t.arg({ type: [TestCountsInput] }) },
    async resolve(task, { level, tests }, request) {
      const counts = tests?.map(({ name, passed, total }) => testCounts(name, passed, total));
      return (await request.load(descriptions, { taskId: task.id, level, tests: counts })).markdown;
    },
  }),
);
