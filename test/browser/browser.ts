import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';

export const CHROMIUM = [
  process.env.CHROMIUM,
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  chromium.executablePath(),
].find((path) => path && existsSync(path));

export const launch = () => chromium.launch({ executablePath: CHROMIUM });

/** The token of each server that needs one, by its address. */
export const TOKENS = new Map();

/** Runs an operation that must succeed on a running server. */
export async function ask(url, query, variables = {}, headers = {}) {
  const signed = TOKENS.get(url) && { Authorization: `Bearer ${TOKENS.get(url)}` };
  const response = await fetch(`${url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...signed, ...headers },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = await response.json();
  if (errors) throw new Error(errors[0].message);
  return data;
}

export async function logSteps(url, steps, headers = {}) {
  const inputs = steps.map((step) => ({ agentId: 'builder', reasoningText: 'It is next.', ...step }));
  const mutation = 'mutation ($inputs: [LogTraceInput!]!) { logTraces(inputs: $inputs) { id } }';
  return (await ask(url, mutation, { inputs }, headers)).logTraces.map(({ id }) => id);
}

/** Records files, as children of the revision `parentId` where one is given, and returns their revisions' ids. */
export async function recordFiles(url, files) {
  const inputs = files.map((file) => ({ sourceAgentId: 'builder', taskId: 'T-files', ...file }));
  const mutation = 'mutation ($inputs: [RecordRevisionInput!]!) { recordRevisions(inputs: $inputs) { id } }';
  return (await ask(url, mutation, { inputs })).recordRevisions.map(({ id }) => id);
}

/** Steps a second apart, numbered from `from`. */
export function numberedSteps(taskId, count, from = 1) {
  return Array.from({ length: count }, (_, i) => ({
    taskId,
    stepNumber: from + i,
    decision: `Did part ${from + i}`,
    tokenCount: 100 + (i % 7),
    durationMs: 900,
    timestamp: new Date(Date.UTC(2026, 0, 1, 0, 0, from + i)).toISOString(),
  }));
}
