import type { Claim } from '../linking/index.ts';
import {
  type ArtifactRef,
  type GoalRow,
  proposalId,
  type RevisionRecord,
  requestId,
  type TurnRow,
} from '../records/index.ts';

const requestRef = (turnId: string): ArtifactRef => ({ id: requestId(turnId), path: null, key: null, type: 'request' });

/** After a remark typed mid-turn, the agent is still at work on what the turn's own prompt cited. */
export function withResumedCitations<R extends RevisionRecord>(revision: R, turn: TurnRow | undefined): R {
  const earlier = turn?.resumes?.cited;
  // A remark that names requirements of its own has changed the work.
  if (!earlier || revision.cited.ids.length > 0) return revision;
  return { ...revision, cited: { ids: earlier.ids, paths: [...new Set([...earlier.paths, ...revision.cited.paths])] } };
}

/**
 * A turn's files hang from its goal's request, by way of the plan that it carried out, and the request from the
 * requirements that `others` found cited. The evidence never quotes a prompt, since prompts are private.
 */
export function requestClaims(
  turnId: string,
  { id: goalId, proposal }: Pick<GoalRow, 'id' | 'proposal'>,
  revisions: readonly RevisionRecord[],
  others: readonly Claim[],
): Claim[] {
  const request = requestRef(goalId);
  const claims = new Map<string, Claim>();
  const claim = (
    parent: ArtifactRef,
    child: ArtifactRef,
    evidence: string,
    at: string | null,
    requirements: string[] = [],
  ): void => {
    const key = `${parent.id} ${child.id}`;
    if (!claims.has(key)) claims.set(key, { parent, child, basis: 'prompt', evidence, requirements, at });
  };
  const cited = others.filter(({ basis, parent }) => basis === 'prompt' && parent.type === 'requirement');
  for (const { parent, at } of cited)
    claim(parent, request, `A prompt of this goal cites ${parent.key ?? parent.path}`, at, [parent.id]);

  const authors = new Map<string, Set<string | null>>();
  for (const { artifact_id, source_agent_id } of revisions)
    authors.set(artifact_id, (authors.get(artifact_id) ?? new Set()).add(source_agent_id));
  const planned = new Set(proposal?.paths);
  for (const revision of revisions) {
    const { artifact_id: id, artifact_path: path, artifact_key: key, artifact_type: type, created_at: at } = revision;
    const deed = deedOf(revision, authors.get(id)?.size ?? 0);
    const day = `on ${at.slice(0, 10)}`;
    // A link to a file carries no requirement: a goal may cite several, and the file's own links say which it serves.
    if (proposal && planned.has(path)) {
      const plan: ArtifactRef = { id: proposalId(proposal.trace_id), path: null, key: null, type: 'plan' };
      const served = cited.map(({ parent }) => parent.id);
      claim(request, plan, `The person accepted this ${proposal.kind} for the request`, at, served);
      claim(plan, { id, path, key, type }, `${deed} in the work that carried out the ${proposal.kind}, ${day}`, at);
    } else {
      const occasion = turnId === goalId ? 'the request' : 'a follow-up to the request';
      claim(request, { id, path, key, type }, `${deed} in answer to ${occasion}, ${day}`, at);
    }
    if (turnId !== goalId) claim(request, requestRef(turnId), `A follow-up within the same goal, ${day}`, at);
  }
  return [...claims.values()];
}

/** Where several agents changed a file, naming the first would credit it with the others' lines. */
function deedOf({ source_agent_id, change }: RevisionRecord, agents: number): string {
  return agents > 1 ? `${agents} agents changed this file` : `${source_agent_id ?? 'An agent'} ${change} this file`;
}
