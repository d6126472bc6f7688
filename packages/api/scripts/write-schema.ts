// Writes schema.graphql. With --check it only fails if the file is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { schema } from '../src/schema/index.ts';

const file = new URL('../../../schema.graphql', import.meta.url);
const text = `${printSchema(schema)}\n`;

if (!process.argv.includes('--check')) writeFileSync(file, text);
else if (!existsSync(file) || readFileSync(file, 'utf8') !== text) {
  console.error('schema.graphql is stale. Run `npm run schema` and commit the result.');
  process.exitCode = 1;
}
