import { schema } from '@throughline/api/operation';
import { append } from '@throughline/core/append';
import { logTrace, recordRevision } from '@throughline/core/logging';
import { artifactId } from '@throughline/core/records';
import { startTask } from '@throughline/core/scope';
import { refresh } from '@throughline/runtime/refresh';
import { expect, test } from 'vitest';
import { describeStores, newScope } from '../contract/stores.ts';
import { PLAN, Session } from '../goals/session.ts';
import { sandbox } from '../kit/index.ts';
import { cites } from '../lineage/records.ts';
import { attempt, counting } from './graphs.ts';
import { argumentsFor, named } from './operations.ts';

const FEW = 2;
const MANY = 8;
const SHARED = 'src/routes.ts';

const VALUES = {
  path: SHARED,
  line: 1,
  ref: 'HEAD',
  query: 'route',
  target: 'docs/prd.md',
  root: artifactId('docs/prd.md'),
  'artifact.path': SHARED,
  'review.base': 'main',
};

/** `count` pieces of work that are alike: each has a requirement, a planned session, a logged task and a commit. */
async function history(subject, count) {
  const box = sandbox({ ...subject.place.settings, COT_TENANT: newScope().tenant });
  const units = Array.from({ length: count }, (_, i) => i + 10);
  const stories = units.map((n) => `## US-${n}: Route ${n}\n\nA passenger can book route ${n}.\n`);
  box.write({ 'docs/prd.md': `# Routes\n\n${stories.join('\n')}`, [SHARED]: '' });
  box.commit('Start', '2025-12-01T00:00:00Z');
  box.git('checkout', '-qb', 'routes');
  const project = await box.open();
  const ctx = project.context;
  for (const n of units) {
    const [taskId, code, line] = [
      `T${n}`,
      `src/route-${n}.ts`,
      `export const fareOfRoute${n} = price(${n}, 'adult');\n`,
    ];
    const session = new Session(`s${n}`, n * 1_000)
      .ask(`asked-${n}`, `Build route ${n}, for US-${n}`, cites(`US-${n}`))
      .say(`Route ${n} needs a fare.`, { plan: PLAN, files_intended: [code] })
      .edit(code, `src/route-${n}.test.ts`, `src/stray-${n}.ts`)
      .commit(`Add route ${n}`);
    await append(ctx, session.drafts);
    await startTask(ctx, { taskId, files: [code], source: 'api' });
    const files = { filesIntended: [code], filesActual: [SHARED] };
    const words = { prompt: `List route ${n} for US-${n}`, reasoningText: 'The route is missing.', decision: 'Add it' };
    const step = await logTrace(ctx, { taskId, agentId: 'builder', ...words, ...files });
    await recordRevision(ctx, { path: SHARED, taskId, sourceAgentId: 'builder', traceId: step.id, addedText: line });
    box.write({ [SHARED]: box.read(SHARED) + line, [code]: `// US-${n}\n${line}`, [`src/route-${n}.test.ts`]: '' });
    box.commit(`Add route ${n}`);
  }
  await refresh(project);
  return counting(project);
}

const textOf = (field) => `${field.name}${argumentsFor(field, VALUES)}`;
const leaf = (field) => `${textOf(field)} ${named(field.type).getFields ? '{ __typename }' : ''}`;
const nested = (path, inner) => `{ ${path.reduceRight((text, field) => `${textOf(field)} { ${text} }`, inner)} }`;
const objectsAt = (data, path) => path.reduce((found, { name }) => found.flatMap((each) => each?.[name] ?? []), [data]);

async function ask(project, path, fields) {
  project.reads = 0;
  const { data, errors } = await attempt(project, nested(path, ['__typename', ...fields.map(leaf)].join(' ')));
  return { data, errors, reads: project.reads };
}

describeStores('batching', (subject) => {
  test('no field reads the store more often for a longer list', { timeout: 180_000 }, async () => {
    const [few, many] = [await history(subject, FEW), await history(subject, MANY)];
    // A loop adds a read or more for each further item.
    const growth = async (path, fields) => (await ask(many, path, fields)).reads - (await ask(few, path, fields)).reads;
    const paths = Object.values(schema.getQueryType().getFields()).map((field) => [field]);
    const tried = new Set();
    const checked = new Set();
    const growing = [];
    for (const path of paths) {
      const type = named(path.at(-1).type);
      const last = `${path.at(-2)?.name}.${path.at(-1).name}`;
      if (!type.getFields || checked.has(type.name) || tried.size === tried.add(last).size) continue;
      const fields = Object.values(type.getFields());
      const related = fields.filter(({ extensions }) => !extensions.pothosExposedField);
      if (related.length === 0 && !fields.some((field) => named(field.type).getFields)) continue;
      const { data, errors, reads } = await ask(
        many,
        path,
        fields.filter(({ name }) => name === 'id' || name === 'sha'),
      );
      const objects = errors ? [] : objectsAt(data, path);
      if (objects.length === 0) continue;
      paths.push(...fields.map((field) => [...path, field]));
      if (new Set(objects.map((each, i) => each.id ?? each.sha ?? i)).size < MANY) continue;
      checked.add(type.name);
      const way = reads - (await ask(few, path, [])).reads;
      if (way >= MANY - FEW) growing.push(path.map(({ name }) => name).join('.'));
      if (related.length === 0 || (await growth(path, related)) - way < MANY - FEW) continue;
      for (const field of related)
        if ((await growth(path, [field])) - way >= MANY - FEW) growing.push(`${type.name}.${field.name}`);
    }
    expect(growing).toEqual([]);
    expect([...checked]).toEqual(
      expect.arrayContaining(['Artifact', 'ChangedFile', 'Commit', 'Goal', 'Link', 'Revision', 'Task', 'Trace']),
    );
  });
});
