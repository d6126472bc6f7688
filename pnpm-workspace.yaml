packages:
  - packages/*
  - apps/*
  - test

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild

# Newer releases of these two need Node 22.
overrides:
  "@whatwg-node/promise-helpers": 1.3.2
  "@whatwg-node/disposablestack": 0.0.6
