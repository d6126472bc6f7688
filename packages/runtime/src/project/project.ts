import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { keptCurrent } from '@throughline/core/indexing';
import { type Backend, type Context, MAIN_CHECKOUT, type Rules } from '@throughline/core/ports';
import { openWorkspace, repositoryName } from '@throughline/repository/git';
import { openBackend } from './backend.ts';
import { findPlace, type Place, type PlaceOptions } from './place.ts';

export const DEFAULT_TENANT = 'default';

/** A place with its store open. Jobs take this; use cases take its `context`. */
export interface Project extends Place {
  backend: Backend;
  /** This checkout, under the default tenant. */
  context: Context;
  /** Any tenant's repository in the same store. Only this project's own has a workspace. */
  contextFor(tenant: string, repository: string): Context;
  warn(message: string): void;
  close(): Promise<void>;
}

export async function openProject(options: PlaceOptions): Promise<Project> {
  return openPlace(findPlace(options), options.warn);
}

export async function openPlace(place: Place, warn?: (message: string) => void): Promise<Project> {
  const { settings } = place;
  const backend = await openBackend(place, warn);
  const home = {
    tenant: settings.tenant ?? DEFAULT_TENANT,
    repository: settings.repository ?? (await fixedName(place)),
  };
  const { lineageEnabled, maxReasoningLength, idPattern, artifactTypes, redactPatterns, scopeAllow, publicUrl } =
    settings;
  const rules: Rules = {
    lineageEnabled,
    maxReasoningLength,
    idPattern,
    issueUrl: settings.issueUrl,
    artifactTypes,
    redactPatterns,
    scopeAllow,
    publicUrl,
    shareLevel: settings.shareLevel,
  };

  // One object for each scope, since use cases keep what they have worked out beside the context.
  const contexts = new Map<string, Context>();
  function contextFor(tenant: string, repository: string): Context {
    const key = JSON.stringify([tenant, repository]);
    let context = contexts.get(key);
    if (!context) {
      const here = tenant === home.tenant && repository === home.repository;
      const scope = {
        tenant,
        repository,
        checkout: here && backend.kind === 'sqlite' ? place.checkout : MAIN_CHECKOUT,
      };
      const workspace = here && place.git ? openWorkspace(place.root) : null;
      context = keptCurrent({
        ...scope,
        store: backend.store(scope),
        state: backend.state,
        workspace,
        rules,
        now: () => new Date().toISOString(),
      });
      if (contexts.size >= 1_000) contexts.clear();
      contexts.set(key, context);
    }
    return context;
  }

  return {
    ...place,
    backend,
    context: contextFor(home.tenant, home.repository),
    contextFor,
    warn: warn ?? (() => {}),
    close: () => backend.close(),
  };
}

/** The name is fixed on first use, or adding a remote would orphan every record. */
async function fixedName({ root, git, dataDir }: Place): Promise<string> {
  const folder = git ? join(git.commonDir, 'throughline') : dataDir;
  if (!folder) return basename(root) || 'default';
  const file = join(folder, 'repository');
  try {
    const name = readFileSync(file, 'utf8').trim();
    if (name) return name;
  } catch {}
  const name = git ? await repositoryName(root) : basename(root) || 'default';
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(`${file}.${process.pid}`, `${name}\n`);
    renameSync(`${file}.${process.pid}`, file);
  } catch {
    // A read-only checkout works the name out each time.
  }
  return name;
}
