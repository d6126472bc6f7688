import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { BREAKS } from './breaks.ts';
import { readRecord, releases } from './records.ts';
import { readSurfaces } from './surfaces.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

describe.each(releases())('a program written against release %s', (version) => {
  const released = readRecord(version);
  let current = {};
  beforeAll(async () => {
    current = await readSurfaces(ROOT, released);
  }, 180_000);

  test.each(Object.keys(BREAKS))('still works with %s', (surface) => {
    expect(BREAKS[surface](released[surface], current[surface])).toEqual([]);
  });
});
