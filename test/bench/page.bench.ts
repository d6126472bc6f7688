import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type PreviewServer, preview } from 'vite';
import { ask, launch, logSteps, numberedSteps, recordFiles } from '../browser/browser.ts';
import { createSandbox } from '../kit/sandbox.ts';
import { median } from './measure.ts';

const NODES = 1000;
const ROUNDS = 5;

/** A plan, 9 designs, 495 source files and a test for each. Returns the graph as the server gives it. */
async function recordTree(url) {
  const level = (count, file) =>
    recordFiles(
      url,
      Array.from({ length: count }, (_, i) => file(i)),
    );
  const [root] = await level(1, () => ({ path: 'docs/prd.md' }));
  const designs = await level(9, (i) => ({ path: `docs/area${i}/design.md`, parentId: root }));
  const code = await level(495, (i) => ({ path: `src/part${i}.ts`, parentId: designs[i % 9] }));
  await level(495, (i) => ({ path: `src/part${i}.test.ts`, parentId: code[i] }));
  const { artifact } = await ask(url, '{ artifact(path: "docs/prd.md") { id } }');
  const query =
    'query ($root: ID!) { lineageGraph(root: $root) { nodes { artifact { id path } } edges { parentId childId } } }';
  return { root: artifact.id, ...(await ask(url, query, { root: artifact.id })).lineageGraph };
}

/** React Flow with its default nodes and nothing else. Its data is in the bundle, already laid out. */
async function serveBare(root, graph) {
  const nodes = graph.nodes.map(({ artifact }, i) => ({
    id: artifact.id,
    data: { label: artifact.path },
    position: { x: Math.floor(i / 500) * 244, y: (i % 500) * 76 },
  }));
  const edges = graph.edges.map(({ parentId, childId }, i) => ({ id: `e${i}`, source: parentId, target: childId }));
  mkdirSync(root);
  symlinkSync(
    fileURLToPath(new URL('../../packages/react/node_modules', import.meta.url)),
    join(root, 'node_modules'),
    'junction',
  );
  writeFileSync(
    join(root, 'index.html'),
    '<div id="app" style="height: 95vh"></div><script type="module" src="./main.js"></script>',
  );
  writeFileSync(
    join(root, 'main.js'),
    `import '@xyflow/react/dist/style.css';
    import { ReactFlow } from '@xyflow/react';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    createRoot(app).render(createElement(ReactFlow, ${JSON.stringify({ nodes, edges, fitView: true, minZoom: 0.01 })}));`,
  );
  await build({ root, logLevel: 'error' });
  return preview({ root, logLevel: 'silent', preview: { host: '127.0.0.1', port: 0 } });
}

/** Runs in the page. Takes each step once its elements are there, and returns the time of the frame after the last. */
async function watch(steps) {
  for (const { selector, count = 1, click } of steps) {
    while (document.querySelectorAll(selector).length < count) await new Promise(requestAnimationFrame);
    if (click) document.querySelector(selector).click();
  }
  await new Promise(requestAnimationFrame);
  return performance.now();
}

/** Median milliseconds from the start of navigation, each time in a new browser context. The cases take turns. */
async function raceLoads(browser, cases) {
  const times = cases.map(() => []);
  for (let round = -1; round < ROUNDS; round++) {
    for (const [i, [url, ...steps]] of cases.entries()) {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
      await page.addInitScript(`window.shownAt = (${watch})(${JSON.stringify(steps)})`);
      await page.goto(url);
      const time = await page.evaluate('shownAt');
      if (round >= 0) times[i].push(time);
      await page.context().close();
    }
  }
  return times.map(median);
}

function figure(what, time, baseline, atMost) {
  return { what, value: time / baseline, atMost, detail: `${Math.round(time)} ms against ${Math.round(baseline)} ms` };
}

export default async function bench() {
  const box = createSandbox();
  const browser = await launch();
  let bare: PreviewServer | undefined;
  try {
    const { url } = await box.serve();
    const graph = await recordTree(url);
    await logSteps(url, numberedSteps('short', 100));
    for (let from = 1; from <= 10_000; from += 500) await logSteps(url, numberedSteps('long', 500, from));
    bare = await serveBare(join(box.base, 'bare'), graph);

    const explorer = `${url}/?artifact=${graph.root}&mode=unfolded`;
    const everything = [
      { selector: '.react-flow__node', count: NODES },
      { selector: '.react-flow__edge', count: NODES - 1 },
    ];
    const steps = { selector: 'article', count: 50 };
    const charts = { selector: '.tl-chart-bars', count: 2 };
    const [flow, opened, fitted, shortSteps, longSteps, shortTask, longTask] = await raceLoads(browser, [
      [bare.resolvedUrls.local[0], ...everything],
      [explorer, { selector: '.react-flow__minimap-node', count: NODES }, { selector: '.tl-edge' }],
      [
        explorer,
        { selector: '.tl-node' },
        { selector: '[aria-label="Fit the whole graph"]', click: true },
        ...everything,
      ],
      [`${url}/?view=traces&task=short`, steps],
      [`${url}/?view=traces&task=long`, steps],
      [`${url}/?view=task&task=short`, charts],
      [`${url}/?view=task&task=long`, charts],
    ]);
    return [
      figure('1,000 nodes open at reading size, against bare React Flow', opened, flow, 1.5),
      figure('The same, then zoomed out until all are drawn', fitted, flow, 1.5),
      figure('The timeline of 10,000 steps, against 100', longSteps, shortSteps, 2),
      figure('The summary and charts of 10,000 steps, against 100', longTask, shortTask, 2),
    ];
  } finally {
    await bare?.close();
    await browser.close();
    await box.dispose();
  }
}
