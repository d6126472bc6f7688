#!/usr/bin/env node
// An agent waits for every hook, so `hook` loads nothing but its own small bundle.
if (process.argv[2] === 'hook' && !process.argv.includes('--help')) require('./hook.cjs');
else {
  if (process.argv[2] === 'why') require('./code-cache.cjs');
  require('./cli/main.cjs');
}
