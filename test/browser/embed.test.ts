import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { build, type PreviewServer, preview } from 'vite';
import { afterAll, beforeAll, describe, test, vi } from 'vitest';
import { createSandbox } from '../kit/index.ts';
import { ask, logSteps } from './browser.ts';
import { expect, expectAccessible, noBrowser, node, useBrowser } from './pages.ts';

const run = promisify(execFile);
const inRepository = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const [PACKAGE, EXAMPLE] = ['packages/react', 'apps/embed-example'].map(inRepository);
const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** A copy of the example with the packed tarball unpacked into it. What each declares is linked, to need no network. */
async function installExample(app) {
  cpSync(EXAMPLE, app, {
    recursive: true,
    filter: (path) => !/^[\\/](node_modules|dist)/.test(path.slice(EXAMPLE.length)),
  });
  await run('npm', ['pack', '--pack-destination', app], { cwd: PACKAGE });
  const installed = join(app, 'node_modules/@throughline/react');
  mkdirSync(installed, { recursive: true });
  await run('tar', [
    '-xzf',
    join(app, `throughline-react-${manifest(PACKAGE).version}.tgz`),
    '--strip-components=1',
    '-C',
    installed,
  ]);

  const { dependencies, devDependencies } = manifest(EXAMPLE);
  for (const [owner, wanted] of [
    [PACKAGE, manifest(installed).dependencies],
    [EXAMPLE, { ...dependencies, ...devDependencies }],
  ]) {
    for (const name of Object.keys(wanted).filter((name) => name !== '@throughline/react')) {
      mkdirSync(dirname(join(app, 'node_modules', name)), { recursive: true });
      symlinkSync(realpathSync(join(owner, 'node_modules', name)), join(app, 'node_modules', name), 'junction');
    }
  }
  return installed;
}

describe.skipIf(noBrowser)('a React 18 host, built against the packed tarball', () => {
  const open = useBrowser();
  let box: ReturnType<typeof createSandbox>;
  let app: string;
  let installed: string;
  let host: PreviewServer;
  let origin: string;
  let server: Awaited<ReturnType<typeof box.serve>>;
  let headers: Record<string, string>;
  let review: string;

  beforeAll(async () => {
    box = createSandbox();
    box.write({ 'docs/prd.md': '## US-01 Cart total\n', 'src/cart.ts': '// US-01\nexport const total = 0;\n' });
    box.commit('Start');
    const token = (await box.ok(['token', 'create', '--write', '--tenant', 'default', 'docks'])).match(/\S{30,}/)[0];
    headers = { Authorization: `Bearer ${token}` };
    server = await box.serve();
    const [trace] = await logSteps(server.url, [{ taskId: 'T1', decision: 'Summed the cart' }], headers);
    review = `/review?path=src/cart.ts&task=T1&trace=${trace}`;

    app = join(box.base, 'app');
    installed = await installExample(app);
    for (const [name, script] of Object.entries({ 'lone.html': 'lone-views.jsx', 'team.html': 'team-parts.jsx' })) {
      cpSync(inRepository(`test/browser/${script}`), join(app, script));
      writeFileSync(join(app, name), `<div id="app"></div><script type="module" src="/${script}"></script>`);
    }
    vi.stubEnv('THROUGHLINE_URL', server.url).stubEnv('THROUGHLINE_TOKEN', token);
    // React's development build, since only there does StrictMode run each effect twice.
    const define = { 'process.env.NODE_ENV': '"development"' };
    await build({
      root: app,
      logLevel: 'error',
      define,
      build: {
        minify: false,
        rolldownOptions: { input: ['index.html', 'lone.html', 'team.html'].map((name) => join(app, name)) },
      },
    });
    host = await preview({ root: app, logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
    origin = `http://127.0.0.1:${host.httpServer.address().port}`;
  }, 400_000);

  afterAll(async () => {
    vi.unstubAllEnvs();
    await host?.close();
    await box.dispose();
  });

  test('its types hold for the host, and refuse a wrong prop', async () => {
    const misuse = `import { TraceCard } from '@throughline/react';\n// @ts-expect-error\nexport const card = <TraceCard traceId={1} />;\n`;
    writeFileSync(join(app, 'src/misuse.tsx'), misuse);
    const compilerOptions = {
      strict: true,
      jsx: 'react-jsx',
      module: 'preserve',
      noEmit: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      types: ['vite/client'],
      // A host has one copy of React's types. The linked libraries would find whichever of our two pnpm hoisted.
      paths: Object.fromEntries(['react', 'react/*'].map((name) => [name, [`./node_modules/@types/${name}`]])),
    };
    writeFileSync(join(app, 'check.json'), JSON.stringify({ compilerOptions, include: ['src'] }));
    const result = await run(process.execPath, [
      inRepository('node_modules/typescript/bin/tsc'),
      '-p',
      join(app, 'check.json'),
    ]).catch((error) => error);
    expect(result.stdout).toBe('');
  });

  test("the host's router holds the location, and its proxy adds the token to queries and subscriptions", async () => {
    await expect(ask(server.url, '{ cursor }')).rejects.toThrow(/token/);
    const page = await open(`${origin}/lineage`);
    await expect(node(page, 'Code: src/cart.ts')).toBeVisible();
    await page.getByRole('link', { name: 'Traces' }).click();
    await page.locator('.tl-rail').getByRole('link', { name: /T1/ }).click();
    await expect(page).toHaveURL(`${origin}/lineage?view=traces&task=T1`);
    await expect(page.getByRole('article')).toHaveCount(1);

    await logSteps(server.url, [{ taskId: 'T1', decision: 'Added tax' }], headers);
    await expect(page.getByRole('article')).toHaveText([/Summed the cart/, /Added tax/]);
    await server.stop('SIGKILL');
    server = await box.serve(['serve'], { env: { COT_PORT: new URL(server.url).port } });
    await logSteps(server.url, [{ taskId: 'T1', decision: 'Rounded it' }], headers);
    await expect(page.getByRole('article')).toHaveCount(3);
    await expectAccessible(page, '.tl-root');

    await page.goBack();
    await expect(page.getByRole('heading', { name: 'Latest steps' })).toBeVisible();
  });

  test("each view works alone on the host's client, and a new client leaves nothing of the old", async () => {
    const files = { filesIntended: ['src/cart.ts'], filesActual: ['src/stray.ts'] };
    await logSteps(server.url, [{ taskId: 'T2', decision: 'Went astray', ...files }], headers);
    await logSteps(server.url, [{ taskId: 'T2', decision: 'Worked elsewhere' }], {
      ...headers,
      'X-Repository': 'other',
    });
    const page = await open(`${origin}/lone.html`);
    for (const [name, words] of Object.entries({
      TraceViewer: 'Went astray',
      ScopeAdherencePanel: 'src/stray.ts',
      FileView: 'export const total',
      CoverageView: 'Cart total',
      TaskView: 'Task: T2',
      PipelineView: 'No pipeline trail',
      GoalView: 'No goals yet',
      OverviewView: '1 task strayed from its declared scope',
      ReviewView: /against|Nothing to review/,
    })) {
      await expect(page.locator(`#${name}`)).toContainText(words);
    }
    await page.getByRole('link', { name: 'Read the steps' }).click();
    await expect(page.locator('#asked')).toHaveText('?view=traces&task=T2');

    const steps = page.locator('#TraceViewer').getByRole('article');
    await logSteps(server.url, [{ taskId: 'T2', decision: 'Came back' }], headers);
    await expect(steps).toHaveText([/Went astray/, /Came back/]);
    await page.getByRole('button', { name: 'Other repository' }).click();
    await expect(steps).toHaveText([/Worked elsewhere/]);
  });

  test('views and parts take a repository and a tenant, and share the state of the connection', async () => {
    for (const [tenant, repository] of [
      ['default', 'north'],
      ['default', 'south'],
      ['docks', 'north'],
    ]) {
      const step = { id: 'same-id', taskId: 'T9', decision: `Worked in ${tenant} ${repository}` };
      await logSteps(server.url, [step], { ...headers, 'X-Tenant-ID': tenant, 'X-Repository': repository });
    }
    const page = await open(`${origin}/team.html`);
    const words = {
      north: 'Worked in default north',
      south: 'Worked in default south',
      docks: 'Worked in docks north',
      pr: 'Task: T9',
      unnamed: 'Worked in docks north',
      mistyped: 'No such repository',
    };
    const expectAll = async (text = undefined) => {
      for (const id of Object.keys(words)) await expect(page.locator(`#${id}`)).toContainText(text ?? words[id]);
    };
    await expectAll();
    const link = page.locator('#docks').getByRole('link', { name: 'Task T9' });
    await expect(link).toHaveAttribute('href', '?view=task&task=T9&repository=north&tenant=docks');

    await page.route('**/graphql', (route) => route.fulfill({ status: 503 }));
    await expectAll('Reconnecting');
    await expectAll();
    await page.route('**/graphql', (route) => route.fulfill({ status: 401 }));
    await expectAll('This server needs a token');
    await expect(page.locator('body')).not.toContainText(/Worked in|T9/);
    await page.unroute('**/graphql');
    await expectAll();
  });

  test("styles don't cross either way, and colours follow the host's variables", async () => {
    const page = await open(origin + review);
    const details = page.getByRole('region', { name: 'The project' }).locator('.tl-details');
    await expect(details.locator('h2')).toHaveCSS('text-transform', 'none');
    await expect(details.locator('h2')).toHaveCSS('font-family', /^Inter/);
    await expect(details).toHaveCSS('background-color', 'rgb(17, 26, 46)');
    await expect(details).toHaveCSS('color-scheme', 'dark');
    await page.getByRole('button', { name: 'Switch theme' }).click();
    await expect(details).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(details).toHaveCSS('color-scheme', 'light');

    const unconfined = await page.evaluate(
      (css) => {
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(css);
        const selectors = (rules) => [...rules].flatMap((rule) => rule.selectorText ?? selectors(rule.cssRules ?? []));
        const each = (list) => list.replace(/\([^()]*\)/g, (inner) => inner.replaceAll(',', '')).split(/,(?![^(]*\))/);
        return selectors(sheet.cssRules)
          .flatMap(each)
          .filter((selector) => !selector.includes('.tl-root'));
      },
      readFileSync(join(installed, 'dist/styles.css'), 'utf8'),
    );
    expect(unconfined).toEqual([]);
  });

  test('two explorers share a page, and leave the host its keys and its scroll', async () => {
    const page = await open(origin + review);
    const [project, file] = ['The project', 'This file'].map((name) => page.getByRole('region', { name }));
    await expect(page.getByRole('article')).toContainText('Summed the cart');
    await expect(page.locator('.tl-markdown')).toContainText('Task: T1');
    await node(project, 'Spec: docs/prd.md').click();
    await expect(project.locator('.tl-details h2')).toHaveText('prd.md');
    await expect(file.locator('.tl-details h2')).toHaveText('cart.ts');
    await expect(page).toHaveURL(origin + review);

    const viewport = project.locator('.react-flow__viewport');
    const before = { transform: await viewport.getAttribute('style'), scroll: await page.evaluate(() => scrollY) };
    await page.mouse.wheel(0, 120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before.scroll);
    await expect(viewport).toHaveAttribute('style', before.transform);

    const taken = await page.evaluate(() =>
      [' ', 'Backspace', 'Shift', 'Control', '/', 'ArrowDown'].filter((key) => {
        const init = { key, code: key === ' ' ? 'Space' : key, bubbles: true, cancelable: true };
        return !document.body.dispatchEvent(new KeyboardEvent('keydown', init));
      }),
    );
    expect(taken).toEqual([]);

    await page.getByRole('list', { name: 'Chain' }).first().getByRole('link', { name: /US-01/ }).click();
    await expect(page).toHaveURL(/\/lineage\?view=lineage&artifact=/);
  });
});
