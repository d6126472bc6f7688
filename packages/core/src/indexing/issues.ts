import { type IdRules, idKey, issueCited } from '../citations/index.ts';
import type { Catalogue, Circumstances, Claim } from '../linking/index.ts';
import { type ArtifactRef, derivedId, requestId } from '../records/index.ts';

/**
 * An issue or a pull request that a goal cites before its first change is the root above its request. One that comes
 * up later is more often the goal's own pull request. An issue is a request with a key, and with no step behind it.
 */
export async function issueClaims(
  goalId: string,
  { prompt, isReply, earlier }: Circumstances,
  rules: IdRules,
  catalogue: () => Promise<Catalogue>,
): Promise<Claim[]> {
  const firstWork = earlier.findIndex(({ paths }) => paths.length > 0);
  const asking = firstWork < 0 ? [...earlier, { prompt, isReply }] : earlier.slice(0, firstWork + 1);
  const key = asking.map((turn) => issueCited(turn.prompt ?? '', rules, turn.isReply)).find(Boolean);
  if (!key || (await catalogue()).definitions.has(idKey(key))) return [];
  const parent: ArtifactRef = { id: derivedId('issue', key), path: null, key, type: 'request' };
  const child: ArtifactRef = { id: requestId(goalId), path: null, key: null, type: 'request' };
  return [{ parent, child, basis: 'prompt', evidence: 'The request cites it', requirements: [], at: null }];
}
