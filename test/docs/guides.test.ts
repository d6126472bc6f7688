import { execFile } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { BIN, createSandbox, sandbox } from '../kit/index.ts';

const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const blocksIn = (path) =>
  [...readFileSync(inRepository(path), 'utf8').matchAll(/^```(\w*)\n(.*?)^```$/gms)].map(([, language, text]) => ({
    language,
    text,
  }));
const GUIDES = readdirSync(inRepository('docs/guides')).map((name) => `docs/guides/${name}`);
const SERVES = /^throughline (?:demo|serve)\b/;

/** The demo's story ends yesterday, so its times and hashes differ from day to day. */
const general = (text) =>
  text
    .replace(/\/\S*throughline-demo-\w+/g, 'FOLDER')
    .replace(/\b[0-9a-f]{7,8}\b/g, 'ID')
    .replace(/\d{4}-\d\d-\d\d(?: \d\d:\d\d)?/g, 'TIME')
    .replace(/\s+/g, ' ')
    .trim();

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return String(port);
}

/** Types the commands into one shell, as a reader would, with a server in a terminal of its own. */
async function follow(box, commands, port) {
  const bin = join(box.base, 'bin');
  mkdirSync(bin);
  writeFileSync(join(bin, 'throughline'), `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`);
  chmodSync(join(bin, 'throughline'), 0o755);
  const typed = commands.map((command) =>
    SERVES.test(command)
      ? `: > ~/served; ${command} >> ~/served 2>&1 &\nuntil grep -q 'is at http' ~/served; do kill -0 $!; sleep 0.1; done; cat ~/served`
      : `${command} 2>&1`,
  );
  const script = ["trap 'jobs -p | xargs -r kill; wait' EXIT", ...typed.map((each) => `${each}\nprintf '\\0'`)];
  const env = { ...box.env, PATH: `${bin}:${box.env.PATH}`, COT_PORT: port, TMPDIR: box.base };
  const { stdout } = await promisify(execFile)('bash', ['-ec', script.join('\n')], { cwd: box.root, env }).catch(
    (error) => expect.fail(`A command failed:\n${error.stdout.split('\0').at(-1)}`),
  );
  return stdout.split('\0');
}

describe('the examples in the docs, on the demo', () => {
  const demo = createSandbox();
  let url: string;
  let folder: string;

  beforeAll(async () => {
    const server = await demo.serve(['demo', '--no-browser'], { env: { TMPDIR: demo.base } });
    url = server.url;
    folder = join(demo.base, 'untouched');
    cpSync(/it lies in (.+)/.exec(server.child.output.stdout)[1], folder, { recursive: true });
  });
  afterAll(() => demo.dispose());

  const TYPED = GUIDES.filter((guide) => blocksIn(guide).some(({ language }) => language === 'console'));
  test.each(TYPED)('each command in %s succeeds, and prints what the guide shows', async (guide) => {
    const port = await freePort();
    const examples = blocksIn(guide)
      .filter(({ language }) => language === 'console')
      .flatMap(({ text }) => text.replaceAll(':4280', `:${port}`).split(/^\$ /m).slice(1))
      .map((example) => example.split(/\n(.*)/s));
    const box = sandbox();
    cpSync(folder, box.root, { recursive: true });
    const printed = await follow(
      box,
      examples.map(([command]) => command),
      port,
    );
    for (const [i, [command, shown]] of examples.entries()) {
      let rest = general(printed[i]);
      for (const part of shown.split(/^\.\.\.$/m).map(general)) {
        expect(rest, command).toContain(part);
        rest = rest.slice(rest.indexOf(part) + part.length);
      }
    }
  });

  test("the guides' other code is that of the example app, which a browser test runs", () => {
    const files = ['vite.config.js', 'src/Lineage.tsx', 'src/use-throughline.ts'];
    const app = files.map((file) => readFileSync(inRepository(`apps/embed-example/${file}`), 'utf8')).join('\n');
    const shown = GUIDES.flatMap(blocksIn).filter(({ language }) => !['console', 'graphql'].includes(language));
    expect(shown.length).toBeGreaterThan(0);
    for (const { text } of shown) expect(app).toContain(text);
  });

  test('each GraphQL example finds something', async () => {
    const examples = [...GUIDES, 'docs/reference/queries.md']
      .flatMap(blocksIn)
      .filter(({ language }) => language === 'graphql');
    expect(examples.length).toBeGreaterThan(8);
    const variables = { resume: '0.0' };
    for (const { text: query } of examples) {
      const { data, errors } = await firstAnswer(query, variables);
      expect(errors, query).toBeUndefined();
      expect(Object.values(data), query).not.toContain(null);
      expect(JSON.stringify(data), query).not.toMatch(/"(nodes|edges|chain|groups|notes|by\w+)":\[\]/);
      variables.root ??= data.artifact?.id;
    }
  });

  async function firstAnswer(query, variables) {
    const streams = query.startsWith('subscription');
    const response = await fetch(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', accept: streams ? 'text/event-stream' : 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    if (!streams) return response.json();
    let text = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      const event = /^data: (.+)\n/m.exec(text);
      if (event) return JSON.parse(event[1]);
    }
  }
});
