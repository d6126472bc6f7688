// Compiling takes much of the time of `why`, so its first runs keep V8's bytecode beside the bundles that it loads.
// Node's own compile cache needs Node 22. The bundle's name holds its hash, and V8 refuses another version's code.
const { closeSync, openSync, readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const CACHED = /[\\/]cli[\\/][\w-]+-[\w-]{8}\.cjs$/;
// One run isn't enough: it compiles only what its answer needs, and a long one throws old bytecode away. So a cache
// is saved again until this many runs in a row have added next to nothing. Its last byte counts them.
const IDLE_RUNS = 2;
const MIN_GROWTH = 1.02;
const loadUsually = require.extensions['.js'];

function quietly(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function save(cache, { script, held, idle }) {
  // Opened first, so that nothing more is spent where the folder is read-only.
  const file = openSync(`${cache}.${process.pid}`, 'w');
  const made = script.createCachedData();
  const hasGrown = !held || made.length > held.length * MIN_GROWTH;
  writeFileSync(file, Buffer.concat([hasGrown ? made : held, Buffer.of(hasGrown ? 0 : idle + 1)]));
  closeSync(file);
  renameSync(`${cache}.${process.pid}`, cache);
}

const growing = new Map();

process.once('exit', (status) => {
  if (status === 0) for (const [cache, entry] of growing) quietly(() => save(cache, entry));
});

require.extensions['.cjs'] = (module, filename) => {
  if (!CACHED.test(filename)) return loadUsually(module, filename);
  const cache = `${filename}.${process.version}-${process.arch}.cache`;
  const saved = quietly(() => readFileSync(cache));
  const cachedData = saved?.subarray(0, -1);
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  const held = script.cachedDataRejected ? undefined : cachedData;
  const idle = held ? saved.at(-1) : 0;
  if (idle < IDLE_RUNS) growing.set(cache, { script, held, idle });
  const ownRequire = require('node:module').createRequire(filename);
  script.runInThisContext()(module.exports, ownRequire, module, filename, dirname(filename));
};
