// Each release's surfaces are kept in a folder of fixtures/ that has its version as its name.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { BREAKS } from './breaks.ts';

const FOLDER = fileURLToPath(new URL('fixtures', import.meta.url));

const fileOf = (version, surface) =>
  join(FOLDER, version, surface === 'graphql' ? 'schema.graphql' : `${surface}.json`);

export const releases = () => readdirSync(FOLDER).filter((name) => /^\d/.test(name));

export function readRecord(version) {
  return Object.fromEntries(
    Object.keys(BREAKS).map((surface) => {
      const text = readFileSync(fileOf(version, surface), 'utf8');
      return [surface, surface === 'graphql' ? text : JSON.parse(text)];
    }),
  );
}

export function writeRecord(version, surfaces) {
  if (existsSync(join(FOLDER, version)))
    throw new Error(`Release ${version} is recorded, and a record never changes. Raise the version in package.json.`);
  mkdirSync(join(FOLDER, version), { recursive: true });
  for (const [surface, value] of Object.entries(surfaces))
    writeFileSync(fileOf(version, surface), surface === 'graphql' ? value : `${JSON.stringify(value)}\n`);
}
