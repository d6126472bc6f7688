import fc from 'fast-check';

fc.configureGlobal({ seed: 20261225, numRuns: 100 });

// The developer's own settings must not reach the product under test.
for (const name of Object.keys(process.env)) {
  if (/^(COT_(?!TEST_)|LINEAGE_ENABLED$|ELASTICSEARCH_URL$|GIT_|CLAUDE_|CODEX_|GEMINI_|XDG_CONFIG_HOME$)/.test(name))
    delete process.env[name];
}
