// Writes the published JSON Schemas into schemas/.
import { mkdirSync, writeFileSync } from 'node:fs';
import { jsonSchema, SCHEMAS, type SchemaName } from '../src/schemas/index.ts';

const folder = new URL('../../../schemas/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const name of Object.keys(SCHEMAS) as SchemaName[])
  writeFileSync(new URL(`${name}.schema.json`, folder), `${JSON.stringify(jsonSchema(name), null, 2)}\n`);
