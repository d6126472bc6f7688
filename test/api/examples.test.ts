import { readFileSync } from 'node:fs';
import { artifactId } from '@throughline/core/records';
import { expect, test } from 'vitest';
import { seed, server } from './server.ts';

const page = readFileSync(new URL('../../docs/queries.md', import.meta.url), 'utf8');
const examples = [...page.matchAll(/```graphql\n(.*?)```/gs)].map(([, text]) => text);

test('each example in docs/queries.md runs, and finds something', async () => {
  const api = await server();
  await seed(api.ctx);
  const variables = { root: artifactId('docs/design.md'), resume: '0.0' };
  expect(examples.length).toBeGreaterThan(8);
  for (const text of examples) {
    const [{ data, errors }] = text.startsWith('subscription')
      ? await (await api.subscribe(text, variables)).take(1)
      : [(await api.post(text, variables)).json];
    expect(errors, text).toBeUndefined();
    expect(Object.values(data), text).not.toContain(null);
    expect(JSON.stringify(data), text).not.toMatch(/"(nodes|edges|chain|by\w+)":\[\]/);
  }
});
