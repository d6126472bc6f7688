// Records the surfaces of a built checkout, by default this one, under the version in its package.json.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { writeRecord } from './records.ts';
import { readSurfaces } from './surfaces.ts';

const root = resolve(process.argv[2] ?? '.');
const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
writeRecord(version, await readSurfaces(root));
console.log(`Recorded release ${version}. Commit test/release/fixtures/${version}.`);
