/** What was recorded, and the links that follow from the plainest rules. No later release may answer otherwise. */
export const RECORDED = `{
  traces(first: 500) { nodes {
    id taskId sessionId agentId model stepNumber prompt reasoningText reasoningSource decision filesActual
    tokenCount durationMs timestamp metadata parent { id }
  } }
  revisions(first: 500) { nodes { id change sourceAgentId taskId createdAt traceStatus artifact { path } } }
  scopeChecks { nodes { id taskId filesUnexpected adherenceScore } }
  artifact(path: "src/pricing/total.test.ts") { chain { type path key } }
  strayed: task(id: "US-04") { scope { filesUnexpected } }
}`;

/** What release 0.2.0 began to record. Each fixture holds this query as it was then, so add to it freely. */
export const RECORDED_LATER = `{
  traces(first: 500) { nodes {
    id plan briefs checkErrors gitBranch
    testRuns { command runner status passed failed skipped failingTests errors }
  } }
}`;

/** A file whose lines the stored fingerprints must still find. */
export const BLAMED = {
  'src/log.ts': `export function logEvent(event: string, fields: Record<string, unknown> = {}): void {
  console.log(JSON.stringify({ time: new Date().toISOString(), event, ...fields }));
}
`,
};
