import { expect, it } from 'vitest';
import { importing } from './importing.ts';
import { Claude } from './transcripts.ts';

const OLD = 'sales = read_table(SALES_FILE)\nprint(sales.describe())';
const NEW = 'sales = read_table(SALES_FILE)\nby_shop = sales.groupby("shop")\nprint(by_shop.total.sum())';

function notebook(source) {
  return `${JSON.stringify({ cells: [{ cell_type: 'code', id: 'c', source }], nbformat: 4 }, null, 1)}\n`;
}

it.each([
  ['as Jupyter saves it', NEW.split(/(?<=\n)/), [8, 9]],
  ['as Claude Code saves it', NEW, [6]],
])("credits the lines that an edit adds to a notebook's cell, %s", async (_form, source, lines) => {
  const { box, load } = await importing();
  box.write({ 'sales.ipynb': notebook(OLD.split(/(?<=\n)/)) });
  box.commit('Start', '2026-03-01T00:00:00Z');
  const original_file = box.read('sales.ipynb');
  box.write({ 'sales.ipynb': notebook(source) });
  box.commit('Group the sales', '2026-03-03T00:00:00Z');
  const input = { notebook_path: `${box.root}/sales.ipynb`, cell_id: 'c', new_source: NEW };
  await load([
    new Claude({ cwd: box.root }).user('Group the sales').call('n', 'NotebookEdit', input, { original_file }),
  ]);
  const { blame } = await box.query('{ blame(path: "sales.ipynb") { startLine endLine revision { id } } }');
  const credited = blame.flatMap(({ startLine, endLine, revision }) => (revision ? [startLine, endLine] : []));
  expect([...new Set(credited)]).toEqual(lines);
});
