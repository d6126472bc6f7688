import { schema } from '@throughline/api/operation';
import { append } from '@throughline/core/append';
import { logTrace, recordRevision } from '@throughline/core/logging';
import { artifactId } from '@throughline/core/records';
import { startTask } from '@throughline/core/scope';
import { refresh } from '@throughline/runtime/refresh';
import { expect, test } from 'vitest';
import { batched } from '../../packages/api/src/schema/batches.ts';
import { describeStores, newScope } from '../contract/stores.ts';
import { PLAN, Session } from '../goals/session.ts';
import { sandbox } from '../kit/index.ts';
import { cites, trace } from '../lineage/records.ts';
import { counting, run } from './graphs.ts';
import { argumentsFor, named } from './operations.ts';

const FEW = 2;
const MANY = 6;
const SHARED = 'src/routes.ts';

/** It blames one file after another until its time is up, and keeps the answers. */
const BY_FILE = 'stats.lines';

const PASSED = {
  ...{ started_by: null, kind: 'test', command: 'npm test', runner: null, status: 'passed', outside: false },
  ...{ passed: 1, failed: 0, skipped: 0, failing: [], errors: [] },
};

const VALUES = {
  path: SHARED,
  line: 1,
  ref: 'HEAD',
  query: 'route',
  text: 'route',
  'task.id': 'T10',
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
  const project = await box.open();
  // A cluster is scanned only on the default branch.
  await refresh(project);
  box.git('checkout', '-qb', 'routes');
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
      .call({ tool: 'Bash', command: 'npm test' }, { checks: [{ ...PASSED, call_id: `run-${n}` }] })
      .commit(`Add route ${n}`);
    await append(ctx, session.drafts);
    await startTask(ctx, { taskId, files: [code], source: 'api' });
    const files = { filesIntended: [code], filesActual: [SHARED] };
    const words = { prompt: `List route ${n} for US-${n}`, reasoningText: 'The route is missing.', decision: 'Add it' };
    const step = await logTrace(ctx, { taskId, agentId: 'builder', ...words, ...files });
    await recordRevision(ctx, { path: SHARED, taskId, sourceAgentId: 'builder', traceId: step.id, addedText: line });
    box.write({ [SHARED]: box.read(SHARED) + line, [code]: `// US-${n}\n${line}`, [`src/route-${n}.test.ts`]: '' });
    box.commit(`Add route ${n}`);
    box.write({ [`.factory/audit-trail/slices/${taskId}/outcome.json`]: '{"outcome": "merged"}' });
  }
  await refresh(project);
  return counting(project);
}

const textOf = (field) => `${field.name}${argumentsFor(field, VALUES)}`;
const leaf = (field) => `${textOf(field)} ${named(field.type).getFields ? '{ __typename }' : ''}`;
const nested = (path, inner) => `{ ${path.reduceRight((text, field) => `${textOf(field)} { ${text} }`, inner)} }`;
const objectsAt = (data, path) => path.reduce((found, { name }) => found.flatMap((each) => each?.[name] ?? []), [data]);

const fieldsOf = (type) => Object.values(type.getFields?.() ?? {});
const nameOf = (path) => path.map(({ name }) => name).join('.');

/** These types, and all that their fields lead to. */
function beneath(types) {
  const found = new Set(types);
  for (const type of found) for (const field of fieldsOf(type)) found.add(named(field.type));
  return found;
}

/** The types that can be in a list or below one, and have a resolver that takes the request, or are a page. */
function loadingInLists() {
  const lists = [...beneath([schema.getQueryType()])]
    .flatMap(fieldsOf)
    .filter(({ type }) => String(type).includes('['));
  const loads = ({ name, resolve }) => resolve?.length >= 3 || name === 'pageInfo';
  return [...beneath(lists.map(({ type }) => named(type)))].filter((type) => fieldsOf(type).some(loads));
}

async function ask(project, path, fields) {
  // What `coverage` and `stats` keep from one time to the next would hide their reads.
  project.context.state = { ...project.backend.state, set: async () => {} };
  project.reads = 0;
  const data = await run(project, nested(path, ['__typename', ...fields.map(leaf)].join(' ')));
  return { objects: objectsAt(data, path), reads: project.reads };
}

describeStores('batching', (subject) => {
  test('no field reads the store more often for a longer list', async () => {
    const [few, many] = await Promise.all([FEW, MANY].map((count) => history(subject, count)));
    const growing = [];
    async function check(path) {
      // A loop adds a read or more for each further item.
      async function grows(fields) {
        const [short, long] = await Promise.all([few, many].map((project) => ask(project, path, fields)));
        return long.reads - short.reads >= MANY - FEW;
      }
      const fields = fieldsOf(named(path.at(-1).type)).filter((field) => nameOf([...path, field]) !== BY_FILE);
      if (!(await grows(fields))) return;
      if (await grows([])) growing.push(nameOf(path));
      else for (const field of fields) if (await grows([field])) growing.push(nameOf([...path, field]));
    }

    const paths = fieldsOf(schema.getQueryType()).flatMap((field) => (named(field.type).getFields ? [[field]] : []));
    for (const path of paths) await check(path);

    // Each type is checked at the first place where there are many of it.
    const unchecked = new Set(loadingInLists());
    // A line's versions are at most 12, and each is found from the one after it.
    unchecked.delete(schema.getType('Why'));
    const entered = new Set();
    for (const path of paths) {
      const type = named(path.at(-1).type);
      const place = `${path[0].name} ${type.name}`;
      if (entered.has(place) || ![...beneath([type])].some((each) => unchecked.has(each))) continue;
      const keys = fieldsOf(type).filter(({ name }) => name === 'id' || name === 'sha');
      const { objects } = await ask(many, path, keys);
      if (objects.length === 0) continue;
      const areMany = new Set(objects.map((each, i) => each.id ?? each.sha ?? i)).size >= MANY;
      if (areMany && unchecked.delete(type)) await check(path);
      if (areMany) entered.add(place);
      if (areMany || path.length < 3) paths.push(...fieldsOf(type).map((field) => [...path, field]));
    }
    expect(growing).toEqual([]);
    expect([...unchecked].map(String), 'types of which `history` must make many').toEqual([]);
  });

  test('a key that fails leaves the others their answers', async () => {
    const { ctx } = subject.fresh();
    await append(ctx, [trace('a', 1)]);
    const decisions = batched(async ({ store }, id) => (await store.get('trace', [id]))[0].decision);
    expect(await decisions(ctx, ['none', 'a'])).toEqual([expect.any(TypeError), 'Did a']);
  });
});
