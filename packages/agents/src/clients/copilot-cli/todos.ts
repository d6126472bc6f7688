import { openItems } from '../../steps/declarations.ts';
import { paragraphs } from '../../steps/fields.ts';
import type { Statement } from '../../steps/model.ts';

const INSERT = /\bINTO\s+todos\s*\(([\w\s,]{1,200})\)\s*VALUES/gi;
const TOKEN = /'[^']*'(?:'[^']*')*|"[^"]*"|--.*|[(),;]/g;

/** Newer versions keep the to-do list in a table, which the model fills with SQL. */
export function insertedTodos(query: string): Statement[] {
  const inserts = [...query.matchAll(INSERT)];
  return inserts.flatMap(({ 0: opening, 1: columns = '', index }, i) => {
    const names = columns.split(',').map((name) => name.trim().toLowerCase());
    const items = rowsOf(query.slice(index + opening.length, inserts[i + 1]?.index)).map((row) => {
      const [title = null, description = null, status = ''] = ['title', 'description', 'status'].map(
        (name) => row[names.indexOf(name)],
      );
      return { words: paragraphs([title, description]), status: status === 'done' ? 'completed' : status };
    });
    return openItems(items, 'words');
  });
}

/** The quoted values of each bracketed row, by their place in it. */
function rowsOf(values: string): string[][] {
  const rows: string[][] = [];
  let depth = 0;
  for (const [token] of values.matchAll(TOKEN)) {
    const row = rows.at(-1) ?? [];
    if (token === ';') break;
    if (token === '(' && depth++ === 0) rows.push(['']);
    else if (token === ')') depth--;
    else if (depth === 1 && token === ',') row.push('');
    else if (depth === 1 && /^['"]/.test(token)) row[row.length - 1] = token.slice(1, -1).replaceAll("''", "'");
  }
  return rows;
}
