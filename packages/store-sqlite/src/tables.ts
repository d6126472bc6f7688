import {
  COLLECTIONS,
  type Collection,
  type CollectionShape,
  type FieldType,
  type FieldValue,
  fieldValue,
  type Row,
  withDefaults,
} from '@throughline/core/ports';

const COLUMN_TYPES: Record<FieldType, string> = {
  keyword: 'TEXT',
  keywords: 'TEXT',
  time: 'TEXT',
  integer: 'INTEGER',
  boolean: 'INTEGER',
  float: 'REAL',
};

export type SqlValue = string | number | bigint | null;

export function shapeOf(collection: Collection): CollectionShape {
  return COLLECTIONS[collection];
}

export function indexName(collection: Collection, lookup: readonly string[]): string {
  return `"${collection}_by_${lookup.join('_')}"`;
}

/** The lists that rows are looked up by. Each has a table with a row for each value. */
export function listedFields(collection: Collection): string[] {
  const { fields, lookups } = shapeOf(collection);
  return Object.keys(fields).filter((field) => fields[field] === 'keywords' && lookups.some(([by]) => by === field));
}

/** The lookups that are ordinary indexes. */
export function indexedLookups(collection: Collection): (readonly string[])[] {
  const { fields, lookups } = shapeOf(collection);
  return lookups.filter((lookup) => lookup.every((field) => fields[field] !== 'keywords'));
}

export function columnsOf(collection: Collection): string[] {
  return Object.keys(shapeOf(collection).fields).map((field) => `"${field}"`);
}

/** The body comes last, so that reading the other columns never walks its overflow pages. */
export function tableSql(collection: Collection): string {
  const columns = Object.entries(shapeOf(collection).fields).map(([name, type]) => `"${name}" ${COLUMN_TYPES[type]}`);
  const statements = [
    `CREATE TABLE "${collection}" (_row INTEGER PRIMARY KEY, _scope INTEGER NOT NULL, id TEXT NOT NULL,
      ${columns.join(', ')}, _stamp TEXT, _body TEXT NOT NULL)`,
    `CREATE UNIQUE INDEX ${indexName(collection, ['id'])} ON "${collection}" (_scope, id)`,
  ];
  for (const lookup of indexedLookups(collection)) {
    const keys = lookup.map((field) => `"${field}"`).join(', ');
    statements.push(`CREATE INDEX ${indexName(collection, lookup)} ON "${collection}" (_scope, ${keys}, id)`);
  }
  for (const field of listedFields(collection)) statements.push(...listSql(collection, field));
  return statements.join(';\n');
}

function listSql(collection: Collection, field: string): string[] {
  const list = `${collection}_${field}`;
  const add = `INSERT INTO "${list}" SELECT DISTINCT new._scope, value, new._row FROM json_each(new."${field}");`;
  const remove = `DELETE FROM "${list}"
    WHERE _scope = old._scope AND value IN (SELECT value FROM json_each(old."${field}")) AND _row = old._row;`;
  return [
    `CREATE TABLE "${list}" (_scope INTEGER, value TEXT, _row INTEGER, PRIMARY KEY (_scope, value, _row)) WITHOUT ROWID`,
    `CREATE TRIGGER "${list}_insert" AFTER INSERT ON "${collection}" BEGIN ${add} END`,
    `CREATE TRIGGER "${list}_delete" AFTER DELETE ON "${collection}" BEGIN ${remove} END`,
  ];
}

export function toSql(value: FieldValue): SqlValue {
  if (typeof value === 'boolean') return Number(value);
  return Array.isArray(value) ? JSON.stringify(value) : value;
}

export function columnValues<C extends Collection>(collection: C, row: Row<C>): SqlValue[] {
  return Object.keys(shapeOf(collection).fields).map((field) => toSql(fieldValue(collection, row, field)));
}

const inserts: Partial<Record<Collection, string>> = {};

/** Takes the row number or null, the scope, the id, `columnValues`, the stamp and the body. */
export function insertSql(collection: Collection): string {
  // A failure rolls the whole transaction back. Without OR FAIL, SQLite would journal each row's pages in a file too.
  inserts[collection] ??=
    `INSERT OR FAIL INTO "${collection}" VALUES (?, ?, ?, ${'?, '.repeat(columnsOf(collection).length)}?, ?)`;
  return inserts[collection];
}

export type StoredText = [body: string, stamp: string | null];

export function parseRow<C extends Collection>(
  collection: C,
  [body, stamp]: readonly [...StoredText, ...unknown[]],
): Row<C> {
  const row = JSON.parse(body);
  if (typeof row !== 'object' || row === null) throw new SyntaxError('A body is not an object.');
  if (stamp !== null) row.stamp = JSON.parse(stamp);
  return withDefaults(collection, row);
}
