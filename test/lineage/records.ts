import { artifactType } from '@throughline/core/paths';
import { artifactRef, derivedId, linkId, newRevision, newTrace } from '@throughline/core/records';

export const minute = (n) => new Date(Date.UTC(2026, 0, 1, 0, n)).toISOString();

/** `prd.md#US-01` or `src/cart.ts`. */
export function ref(name) {
  const [path, key = null] = name.split('#');
  return artifactRef(path, key, key ? 'requirement' : artifactType(path));
}

export function revision(id, name, at, more = {}) {
  const { path, key, type } = ref(name);
  const given = {
    id,
    artifact_path: path,
    artifact_key: key,
    artifact_type: type,
    created_at: minute(at),
    task_id: 'T',
  };
  return { kind: 'revision', mode: 'fuller', body: newRevision({ ...given, source_agent_id: 'agent', ...more }) };
}

export function trace(id, at, more = {}) {
  const given = { id, task_id: 'T', agent_id: 'agent', decision: `Did ${id}`, timestamp: minute(at) };
  return { kind: 'trace', mode: 'fuller', body: newTrace({ ...given, ...more }) };
}

export const prompt = (id, at, text, more = {}) =>
  trace(id, at, { turn_id: id, prompt_trace_id: id, prompt: text, ...more });

export const cites = (...ids) => ({ cited: { ids, paths: [] } });

export function declaration(parentName, childName, at = 0, action = 'linked') {
  const [parent, child] = [ref(parentName), ref(childName)];
  const body = {
    id: derivedId(parentName, childName, at, action),
    link_id: linkId(parent.id, child.id),
    action,
    parent,
    child,
  };
  return {
    kind: 'declaration',
    mode: 'latest',
    body: { ...body, requirements: [], evidence: null, actor: null, timestamp: minute(at) },
  };
}

export const mentions = (texts = []) => texts.map((text) => ({ text, line: 1 }));

/** `parts` maps each key to what it mentions, `{ ids, paths, symbols }`, and any other fields. */
export function document(path, parts, present = true, more = {}) {
  const type = artifactType(path);
  const body = {
    id: derivedId('document', path),
    checkout: 'main',
    path,
    present,
    type,
    convention: 'markdown',
    title: path,
    feature: null,
    ids: [],
    paths: [],
  };
  const entries = Object.entries(parts).map(([key, { ids, paths, symbols, ...fields }], i) => ({
    key,
    type: type === 'spec' ? 'requirement' : type,
    title: `About ${key}`,
    text: key,
    line: i + 1,
    text_hash: key,
    changed_at: null,
    ids: mentions(ids),
    paths: mentions(paths),
    ...(symbols && { symbols: mentions(symbols) }),
    ...fields,
  }));
  return { kind: 'document', mode: 'latest', body: { ...body, parts: entries, ...more } };
}

export function file(path, more = {}) {
  const body = {
    id: derivedId('file', path),
    checkout: 'main',
    path,
    present: true,
    tags: [],
    imports: [],
    former_paths: [],
  };
  return { kind: 'file', mode: 'latest', body: { ...body, ...more } };
}

export function commit(name, at, paths, ids = [], subject = 'Change') {
  const body = { id: derivedId('commit', name), sha: name.padEnd(40, '0'), subject, ids, paths, timestamp: minute(at) };
  return { kind: 'commit', mode: 'latest', body };
}
