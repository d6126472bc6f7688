import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadSettings } from './index.ts';

function load(file, env = {}, flags = {}) {
  const root = mkdtempSync(join(tmpdir(), 'throughline-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  if (file !== null) writeFileSync(join(root, 'throughline.json'), Buffer.isBuffer(file) ? file : JSON.stringify(file));
  const warnings = [];
  return { ...loadSettings(root, env, flags, (message) => warnings.push(message)), warnings };
}

test('flags come before variables, and variables before the file', () => {
  const settings = load(
    { maxReasoningLength: 1, ignore: ['a'] },
    { COT_MAX_REASONING_LENGTH: ' 2 ', COT_PORT: '3' },
    { port: '4' },
  );
  expect(settings).toMatchObject({ ignore: ['a'], maxReasoningLength: 2, port: 4 });
});

test('every bad value is named, and a secret is not repeated', () => {
  const env = { COT_RETENTION_DAYS: 'soon', COT_ENABLED: 'maybe', COT_ELASTICSEARCH_URL: 'user:hunter2@host' };
  expect(() => load(null, env)).toThrow(
    /COT_ENABLED must be true or false, not "maybe"\.\nCOT_RETENTION_DAYS must be.*\nCOT_ELASTICSEARCH_URL/,
  );
  expect(() => load(null, env)).not.toThrow(/hunter2/);
});

test('a committed file can lower what is shared, but neither raise it nor choose where it goes', () => {
  const settings = load({ shareLevel: 'prompts', serverUrl: 'https://example.invalid', enabled: true, ignroe: [] });
  expect(settings).toMatchObject({ shareLevel: 'reasoning', serverUrl: null, enabled: null });
  expect(settings.warnings).toHaveLength(4);
  expect(load({ shareLevel: 'lineage' }).shareLevel).toBe('lineage');
});

test('ELASTICSEARCH_URL counts only where that store is chosen', () => {
  const env = { ELASTICSEARCH_URL: 'http://search.invalid:9200/' };
  expect(load(null, env).elasticsearchUrl).toBeNull();
  expect(load(null, { ...env, COT_STORE: 'Elasticsearch' }).elasticsearchUrl).toBe('http://search.invalid:9200');
});

test('a list in a variable splits at commas, except inside braces', () => {
  expect(load(null, { COT_IGNORE: 'a/**, *.{png,svg}' }).ignore).toEqual(['a/**', '*.{png,svg}']);
});

test('the file may be UTF-16, and a broken one is named', () => {
  expect(load(Buffer.from('\uFEFF{"ignore": ["a"]}\r\n', 'utf16le')).ignore).toEqual(['a']);
  expect(() => load(Buffer.from('{"ignore": ['))).toThrow(/throughline\.json can't be read as JSON/);
});
