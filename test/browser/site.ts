import { afterAll, beforeAll, describe, onTestFinished } from 'vitest';
import { CLUSTER_NEED, CLUSTER_URL, createIndices } from '../kit/cluster.ts';
import { createSandbox, lacks } from '../kit/index.ts';
import { TOKENS } from './browser.ts';
import { noBrowser } from './pages.ts';

/** `local` is SQLite with no token. `team` is the cluster store behind a token. Both have the checkout. */
type Kind = 'local' | 'team';

/** Where there is a cluster, as in CI, a suite that names no kind runs on it. `COT_TEST_PAGE_SERVER` chooses otherwise. */
const DEFAULT_KIND = (process.env.COT_TEST_PAGE_SERVER ?? (CLUSTER_URL ? 'team' : 'local')) as Kind;

/** A served sandbox that `fill` has filled. `open`, `ask` and `logSteps` send its token by themselves. */
async function startSite(fill, kind: Kind) {
  const indices = kind === 'team' ? createIndices() : null;
  const box = createSandbox({ COT_REPOSITORY: 'example.test/harbour/ferry', ...indices?.settings });
  const dispose = () => box.dispose().finally(indices?.dispose);
  try {
    await fill?.(box);
    const token = indices ? (await box.json(['token', 'create', '--write'])).token : undefined;
    const server = await box.serve();
    TOKENS.set(server.url, token);
    return { box, server, url: server.url, token, dispose };
  } catch (error) {
    await dispose();
    throw error;
  }
}

/** A site for the current test. */
export async function site(fill = undefined, kind = DEFAULT_KIND) {
  const started = await startSite(fill, kind);
  onTestFinished(started.dispose);
  return started;
}

/** A site for the current suite. Its fields are there once the tests run. */
export function useSite(fill = undefined, kind = DEFAULT_KIND) {
  const started = {} as Awaited<ReturnType<typeof startSite>>;
  beforeAll(async () => void Object.assign(started, await startSite(fill, kind)));
  afterAll(() => started.dispose?.());
  return started;
}

/** The same suite on each kind of server. Pass the `kind` on to `useSite`. */
export function describeOnEachServer(name, suite: (kind: Kind) => void) {
  describe.skipIf(noBrowser)(`${name}, on a local server`, () => suite('local'));
  describe.skipIf(noBrowser || lacks(CLUSTER_URL, CLUSTER_NEED))(`${name}, on a team server`, () => suite('team'));
}
