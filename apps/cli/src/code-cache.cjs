// Compiling takes much of the time of `why`, so its first run keeps V8's bytecode beside the bundles that it loads.
// Node's own compile cache needs Node 22. The bundle's name holds its hash, and V8 refuses another version's code.
const { readFileSync, renameSync, writeFileSync } = require('node:fs');
const { dirname } = require('node:path');
const { Script } = require('node:vm');

const CACHED = /[\\/]cli[\\/][\w-]+-[\w-]{8}\.cjs$/;
const loadUsually = require.extensions['.js'];

function quietly(work) {
  try {
    return work();
  } catch {
    // No cache yet, or a folder that this user can't write to. The command only takes longer.
  }
}

const uncached = new Map();

// By the end, the functions that an answer needs have been compiled too.
process.once('exit', (status) => {
  for (const [cache, script] of status === 0 ? uncached : []) {
    quietly(() => {
      writeFileSync(`${cache}.${process.pid}`, script.createCachedData());
      renameSync(`${cache}.${process.pid}`, cache);
    });
  }
});

require.extensions['.cjs'] = (module, filename) => {
  if (!CACHED.test(filename)) return loadUsually(module, filename);
  const cache = `${filename}.${process.version}-${process.arch}.cache`;
  const cachedData = quietly(() => readFileSync(cache));
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(cache, script);
  const ownRequire = require('node:module').createRequire(filename);
  script.runInThisContext()(module.exports, ownRequire, module, filename, dirname(filename));
};
