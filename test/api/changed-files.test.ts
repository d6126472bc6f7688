import { expect, test } from 'vitest';
import { block, story } from '../lines/story.ts';

test("a task's file has the chain of that task's own request", async () => {
  const s = await story();
  await s.edit('codex', 'src/cart.ts', block('cart'), { task_id: 'FIRST', prompt: 'Start the cart' });
  await s.edit('codex', 'src/cart.ts', block('cart') + block('tax'), { task_id: 'SECOND', prompt: 'Add the tax' });
  const files = '{ changedFiles { chain { title path } } }';
  const { data } = JSON.parse(
    await s.box.ok(['query', `{ first: task(id: "FIRST") ${files} second: task(id: "SECOND") ${files} }`]),
  );
  const names = ({ changedFiles }) => changedFiles[0].chain.map(({ title, path }) => path ?? title);
  expect(names(data.first)).toEqual(['Start the cart', 'src/cart.ts']);
  expect(names(data.second)).toEqual(['Add the tax', 'src/cart.ts']);
});

test("a task's file serves the tag that the task wrote, and has an older one apart", async () => {
  const s = await story();
  s.box.write({ 'docs/prd.md': '# Shop\n\n## US-01 Cart total\nThe cart sums its lines.\n' });
  const tagged = `// Totals, for US-01.\n${block('cart')}`;
  await s.edit('codex', 'src/cart.ts', tagged, { task_id: 'FIRST', prompt: 'Start the cart' });
  await s.edit('codex', 'src/cart.ts', tagged + block('log'), { task_id: 'SECOND', prompt: 'Log it' });
  await s.box.ok(['scan']);
  const files = '{ changedFiles { chain { title } fileLinks { key } } }';
  const { data } = JSON.parse(
    await s.box.ok(['query', `{ first: task(id: "FIRST") ${files} second: task(id: "SECOND") ${files} }`]),
  );
  expect(data.first.changedFiles).toMatchObject([{ chain: [{ title: 'Cart total' }, {}], fileLinks: [] }]);
  expect(data.second.changedFiles).toMatchObject([{ chain: [{ title: 'Log it' }, {}], fileLinks: [{ key: 'US-01' }] }]);
});
