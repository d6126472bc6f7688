import { objectOf, objectsOf, partsOf } from './fields.ts';
import { type Edit, newEdit } from './model.ts';

/** A notebook's file holds a cell's lines as JSON strings: one on each line as Jupyter saves it, or all in one. */
export function cellEdit(path: string, before: string, after: string): Edit {
  const listed = (source: string): string =>
    source
      .split(/(?<=\n)/)
      .map((line) => JSON.stringify(line))
      .join(',\n');
  const joined = (source: string): string => `"source": ${JSON.stringify(source)}`;
  if (after === '') return newEdit({ path });
  return newEdit({
    path,
    replacements: [listed, joined].map((form) => ({ before: form(before), after: form(after) })),
  });
}

/** The source of a notebook's cell, by its id or as `cell-3`. Empty where it isn't there. */
export function cellSource(notebook: unknown, id: unknown): string {
  const cells = objectsOf(objectOf(notebook).cells);
  const cell = cells.find((each) => each.id === id) ?? cells[Number(/^(?:cell-)?(\d+)$/.exec(String(id))?.[1])];
  return partsOf(cell?.source).join('');
}
