import type { Definition } from '../linking/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import type { DocumentRecord, Mark } from '../records/index.ts';
import { counted } from '../text/index.ts';

/** What the documents say of the work on a requirement. It is their claim, and proves nothing. */
export interface Progress {
  mark: Mark;
  evidence: string;
  /** A document that it rests on has ticked something, so an open box there means open work. */
  kept: boolean;
}

const WORDS: Record<Mark, string> = { done: 'done', started: 'partly done', open: 'open' };

/** A feature's stories are of one kind, and its `FR`s of another. */
const kindOf = ({ scope, part }: Definition): string => `${scope} ${part.key.replace(/[\d.]/g, '')}`;

/** By requirement: from its own mark and the tasks that cite it, else from all the tasks of its feature. */
export async function progressByRequirement(ctx: Context): Promise<Map<string, Progress>> {
  const [documents, { buildCatalogue, requirementsOf }] = await Promise.all([
    findAll(ctx.store, { from: 'document', where: { checkout: ctx.checkout, present: true } }),
    import('../linking/index.ts'),
  ]);
  const catalogue = buildCatalogue({ documents, files: [] }, ctx.rules);
  const parts = [...catalogue.parts.values()].flat();
  const kept = new Set(documents.filter((each) => each.parts.some(({ mark }) => mark && mark !== 'open')));
  const outerOf = ({ document, part }: Definition): Definition | undefined =>
    part.within === undefined
      ? undefined
      : catalogue.parts.get(document.path)?.find((each) => each.part.key === part.within);

  const citing = new Map<Definition | undefined, Definition[]>();
  const citingWithin = new Map<Definition | undefined, Definition[]>();
  const inFeature = new Map<string, Definition[]>();
  const citedKinds = new Set<string>();
  for (const task of parts.filter(({ part }) => part.type === 'plan' && part.mark && !part.section)) {
    if (task.document.feature !== null) add(inFeature, task.scope, task);
    for (const requirement of requirementsOf(catalogue, task)) {
      citedKinds.add(kindOf(requirement));
      add(citing, requirement, task);
      add(citingWithin, outerOf(requirement), task);
    }
  }

  const ofFeature = new Map([...inFeature].map(([scope, tasks]) => [scope, ofParts(tasks, kept, 'feature')]));
  const found = new Map<string, Progress>();
  for (const requirement of parts.filter(({ part }) => part.type === 'requirement')) {
    const direct = [...new Set([...(citing.get(requirement) ?? []), ...(citingWithin.get(requirement) ?? [])])];
    const tasks = direct.length > 0 ? direct : (citing.get(outerOf(requirement)) ?? []);
    const own = requirement.part.mark && ofParts([requirement], kept, 'it');
    const cited = tasks.length > 0 && ofParts(tasks, kept, 'task');
    const feature = ofFeature.get(requirement.scope);
    // Open tasks that cite others like it may be a later round of work, after this one was built.
    const isPassedOver = feature?.mark === 'open' && citedKinds.has(kindOf(requirement));
    // People tick a task and forget the requirement's own box, and the other way round.
    const progress =
      (own && (own.mark === 'done' || !cited || cited.mark === 'open') ? own : cited) || (!isPassedOver && feature);
    if (progress) found.set(requirement.ref.id, progress);
  }
  return found;
}

function ofParts(
  parts: readonly Definition[],
  keeping: ReadonlySet<DocumentRecord>,
  source: 'it' | 'task' | 'feature',
): Progress {
  const marks = parts.map(({ part }) => part.mark);
  const mark = new Set(marks).size > 1 ? 'started' : (marks[0] ?? 'open');
  const kept = parts.some(({ document }) => keeping.has(document));
  const { document, part } = parts[0] as Definition;
  const done = marks.filter((each) => each === 'done').length;
  const tally = `${document.path} marks ${done} of ${source === 'task' ? 'its' : "the feature's"} ${counted(parts.length, 'task')} done`;
  const single = `${document.path}:${part.line} marks ${source === 'it' ? 'it' : `its task ${part.key}`} ${WORDS[mark]}`;
  if (source === 'feature') return { mark, kept, evidence: `${tally}, and none of those cites it` };
  const isOneDocument = parts.every((each) => each.document === document);
  const spread = `${done} of its ${counted(parts.length, 'task')} are marked done, in ${document.path} and elsewhere`;
  return { mark, kept, evidence: parts.length === 1 ? single : isOneDocument ? tally : spread };
}

function add<K>(map: Map<K, Definition[]>, key: K | undefined, task: Definition): void {
  if (key !== undefined && !map.get(key)?.push(task)) map.set(key, [task]);
}
