import type { Match } from '../ports/index.ts';
import type { LinkRow } from '../records/index.ts';

/**
 * What a walk is following when it stands on an artifact: one requirement (its id), anything, or only links that serve
 * no requirement. This is what stops a shared design from handing one requirement another's code.
 */
export type Thread = string;
export const ANY: Thread = '*';
const UNCLAIMED: Thread = '-';

export type Way = 'upstream' | 'downstream';

export function joinsCodeToTest(link: LinkRow): boolean {
  return link.parent_type === 'code' && link.child_type === 'test';
}

/** The threads that go on at the far end of a link. None where the walk must not follow it. */
export function threadsAcross(way: Way, link: LinkRow, thread: Thread): Thread[] {
  if (link.denied.includes(thread)) return [];
  const carries = link.requirements.includes(thread);
  if (way === 'downstream') {
    if (link.parent_type === 'requirement') return carries ? [...new Set([link.parent_id, thread])] : [link.parent_id];
    return thread === ANY || carries || joinsCodeToTest(link) ? [thread] : [];
  }
  if (link.child_type === 'requirement') return [ANY];
  if (joinsCodeToTest(link)) return [thread];
  if (thread === ANY) return link.requirements.length > 0 ? link.requirements : [UNCLAIMED];
  return carries || (thread === UNCLAIMED && link.requirements.length === 0) ? [thread] : [];
}

/** The links that `threadsAcross` would follow from these artifacts, as a query. */
export function followedLinks(way: Way, thread: Thread, ids: readonly string[]): Match<'link'>[] {
  const from: Match<'link'> = { [way === 'downstream' ? 'parent_id' : 'child_id']: { in: ids }, current: true };
  if (thread === ANY) return [from];
  return [
    { ...from, requirements: thread === UNCLAIMED ? null : thread },
    { ...from, parent_type: 'code', child_type: 'test' },
    { ...from, [way === 'downstream' ? 'parent_type' : 'child_type']: 'requirement' },
  ];
}
