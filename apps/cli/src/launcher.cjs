#!/usr/bin/env node
// An agent waits for every hook, so `hook` loads nothing but its own small bundle.
require(process.argv[2] === 'hook' && !process.argv.includes('--help') ? './hook.cjs' : './cli/main.cjs');
