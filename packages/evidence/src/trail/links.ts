import { activityTimes, type Slice } from '@throughline/core/evidence';
import { artifactType, isAbsolutePath } from '@throughline/core/paths';
import type { Rules } from '@throughline/core/ports';
import { type ArtifactRef, artifactRef, type DeclarationRecord, derivedId, linkId } from '@throughline/core/records';
import { gist } from '@throughline/core/text';

interface Node extends ArtifactRef {
  label?: { title: string; text: string | null };
}

const ACTOR = 'factory';
const NO_TIME = new Date(0).toISOString();

function part(path: string, key: string, type: ArtifactRef['type'], words: string | null): Node {
  return { ...artifactRef(path, key, type), label: { title: gist(words ?? key), text: words } };
}

/**
 * Acceptance criteria → task → the tests and code of each cycle → review. A cycle seldom says which task it served,
 * and then its files hang from the slice as a whole, below all of its tasks.
 */
export function sliceLinks(slice: Slice, rules: Rules): DeclarationRecord[] {
  if (isAbsolutePath(slice.folder)) return [];
  const links = new Map<string, DeclarationRecord>();
  const began = activityTimes(slice)[0] ?? NO_TIME;
  function link(
    from: Node,
    to: Node,
    requirements: readonly string[],
    evidence: string,
    time: string | null = null,
  ): void {
    const [{ label: above, ...parent }, { label: below, ...child }] = [from, to];
    if (parent.id === child.id) return;
    const link_id = linkId(parent.id, child.id);
    const held = links.get(link_id);
    if (held) held.requirements = [...new Set([...held.requirements, ...requirements])];
    else {
      links.set(link_id, {
        id: derivedId('slice link', slice.id, link_id),
        link_id,
        action: 'linked',
        parent,
        child,
        requirements: [...requirements],
        evidence,
        labels: { ...(above && { [parent.id]: above }), ...(below && { [child.id]: below }) },
        actor: ACTOR,
        timestamp: time ?? began,
      });
    }
  }

  const plan = slice.decomposition;
  const tasks = (plan?.data.tasks ?? []).map(({ id, name, criteria }) => {
    const path = plan?.path ?? '';
    const node = part(path, id, 'plan', name);
    const served = criteria.map((text, i) => {
      const requirement = part(path, `${id}.AC${i + 1}`, 'requirement', text);
      link(requirement, node, [requirement.id], `${path} lists it as an acceptance criterion of ${id}`);
      return requirement.id;
    });
    return { id, node, served };
  });
  const whole = {
    node: part(plan?.path ?? slice.folder, slice.id, 'plan', plan?.data.description ?? null),
    served: tasks.flatMap(({ served }) => served),
  };

  const review = slice.reviews.at(-1);
  const merged = slice.outcome?.data.merge_commit;
  for (const { path, timestamp, data } of slice.cycles) {
    const named = tasks.length === 1 ? tasks[0] : tasks.find(({ id }) => id === data.task);
    if (!named)
      for (const task of tasks)
        link(task.node, whole.node, task.served, `${plan?.path} makes ${task.id} a task of the slice`);
    const { node, served } = named ?? whole;
    const commits = data.commits.length > 0 ? `, committed as ${data.commits.join(', ')}` : '';
    const file = (file: string): Node => artifactRef(file, null, artifactType(file, rules.artifactTypes));
    const [tests, code] = [data.test_files.map(file), data.code_files.map(file)];
    for (const test of tests)
      link(node, test, served, `${path} names it as a test of cycle ${data.number}${commits}`, timestamp);
    for (const source of code) {
      link(node, source, served, `${path} names it as code of cycle ${data.number}${commits}`, timestamp);
      for (const test of tests)
        if (test.type === 'test') link(source, test, served, `${path} shows this code making the test pass`, timestamp);
    }
    if (!review) continue;
    const verdict = review.passed ? 'approved' : 'changes required';
    const reviewed: Node = {
      ...artifactRef(review.path, null, 'review'),
      label: { title: `Review of ${slice.id}: ${verdict}`, text: null },
    };
    for (const source of [...code, ...tests])
      link(
        source,
        reviewed,
        served,
        `${review.path} reviews the slice (${verdict})${merged ? `, merged as ${merged}` : ''}`,
        review.timestamp,
      );
  }
  return [...links.values()];
}
