import type { ArtifactType, Mention } from '../records/index.ts';
import type { Convention, Opening } from './convention.ts';
import { listedIds, numbered, slugOf, stemOf, undated } from './spelling.ts';

const HOME = /(?:^|\/)\.planning\/(?!(?:adrs?|decisions)\/)/;
const NUMBER = String.raw`\d{1,3}(?:\.\d{1,2}){0,3}`;
const ROADMAP = /(?:^|\/)(?:([^/]+)-)?roadmap\.md$/i;
/** A finished milestone's phases move to `v1.0-phases/`, and the next may use their numbers again. */
const PHASE_PLAN = new RegExp(`/(?:([^/]+)-)?phases/((${NUMBER})-[^/]+)/[^/]*plan(?!n)[^/]*$`, 'i');
const QUICK_PLAN = /\/quick\/((\d+)-([^/]+))\/[^/]*plan(?!n)[^/]*$/i;
const TODO = /\/todos\//;

const TYPES: [RegExp, ArtifactType][] = [
  [TODO, 'plan'],
  [/\/(?:[^/]+-)?requirements\.md$/, 'spec'],
  [ROADMAP, 'plan'],
  [/(?:verification|uat|audit)\.md$|\/[^/]*review[^/]*$/, 'review'],
  [PHASE_PLAN, 'plan'],
  [QUICK_PLAN, 'plan'],
];

const PROMPT = new RegExp(
  String.raw`(?:\/gsd[:-][a-z-]*(?:phase|work)|\b(?:execute|implement|continue|resume|finish)(?: with)? phase) +(${NUMBER})\b(?!-\d)`,
  'gi',
);
const LOOSE = new RegExp(String.raw`\bphase[- ](${NUMBER})\b(?!-\d)|^\w+\((${NUMBER})\)`, 'gi');
const PLAN = new RegExp(String.raw`(?:\b(?:plan|phase)[- ]|^\w+\()(${NUMBER}-\d{1,2})\b(?!-\d)`, 'gi');

/** `.planning/`: a roadmap's phases list requirements, and each phase's plans list files. The phase's number joins them. */
export const gsd: Convention = {
  name: 'gsd',
  label: 'GSD',
  homes: ['.planning'],
  featureFolder: null,
  featureId: null,
  featureBranch: null,
  // Research, summaries and maps of the code base tell of files, and ask for none.
  documentType: (path) => (HOME.test(path) ? (TYPES.find(([kind]) => kind.test(path))?.[1] ?? 'other') : null),
  recognises: (path) => HOME.test(path),
  data: null,
  visible: withHeadings,
  opening(block, { path, type, plain }) {
    if (type === 'spec') return plain();
    const found = type === 'plan' && block.kind === 'heading' && !TODO.test(path) ? numbered(block.text) : null;
    if (!found || found.word.includes(' ')) return null;
    if (ROADMAP.test(path)) return /^milestone$/i.test(found.word) ? null : phase(path, found.number, found.title);
    return { key: found.number, type, title: found.title, local: true };
  },
  cited(ids, { path, type, blocks }) {
    if (type === 'requirement' || (type === 'other' && ROADMAP.test(path))) return [];
    // "PAY-01 (groundwork only)" says that the phase doesn't deliver it.
    const isHedged = ({ text }: Mention): boolean => blocks.some((block) => block.text.includes(`${text} (`));
    const listed = listedIds(ids, blocks).filter((id) => !isHedged(id));
    // Ids in a plan's prose can only choose among those of its phase.
    return listed.length === 0 && type === 'other' && PHASE_PLAN.test(path) ? ids : listed;
  },
  namesFiles: (_part, path) => !ROADMAP.test(path),
  names(path) {
    if (TODO.test(path)) return [stemOf(path), undated(stemOf(path))];
    const [, folder, number, slug] = QUICK_PLAN.exec(path) ?? [];
    if (folder && slug) return [folder, slug, `quick ${number}`];
    const plan = /^([\d.]+)-(?:plan-)?(\d+)\b/i.exec(stemOf(path));
    return plan && PHASE_PLAN.test(path) ? [`plan ${plan[1]}-${plan[2]}`] : [];
  },
  above(path) {
    const [, milestone, folder, number] = PHASE_PLAN.exec(path) ?? [];
    return folder ? [folder, milestone ? `${milestone} phase ${number}` : `phase ${number}`] : [];
  },
  namesIn(text, speaker) {
    const numbers = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, a, b]) => a ?? b ?? '');
    const plans = numbers(PLAN).map((number) => `plan ${number}`);
    if (plans.length > 0) return plans;
    // People speak of other phases all the time, and pasted plans have phases of their own.
    const phases = numbers(speaker === 'prompt' ? PROMPT : LOOSE).map((number) => `phase ${number}`);
    return [...phases, ...(speaker === 'prompt' ? [] : numbers(/\bquick[-/ ](\d+)\b/gi).map((n) => `quick ${n}`))];
  },
  deferred: /(?:^|\/)\.planning\/todos\/pending\//,
};

function phase(path: string, number: string, written: string): Opening {
  const title = written.replace(/ *\([A-Z ]+\)$/, '');
  const milestone = ROADMAP.exec(path)?.[1];
  const names = [`phase ${number}`, `${number}-${slugOf(title)}`];
  if (milestone) names.push(`${milestone} phase ${number}`);
  return { key: `phase-${number}`, type: 'plan', title, local: true, names };
}

/** Plans mark their objective and tasks with tags. An empty heading ends a task. */
function withHeadings(text: string): string {
  let tasks = 0;
  return text
    .replace(/^<objective>[ \t]*(\n*)[ \t]*/m, '$1# ')
    .replace(/^[ \t]*<name>(.*)<\/name>[ \t]*$/gm, (_, name: string) => {
      const found = numbered(name);
      tasks = Math.max(tasks + 1, Number.parseInt(found?.number ?? '0', 10));
      return `## Task ${tasks}: ${found?.title ?? name}`;
    })
    .replace(/<\/?files>/g, ' $& ')
    .replace(/^[ \t]*<\/task>[ \t]*$/gm, '##');
}
