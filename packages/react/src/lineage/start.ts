import { graphql, type ResultOf } from '../client/graphql.ts';
import { FAN } from './fold.ts';

export const StartQuery = graphql(`
  query Start {
    coverage {
      requirements { requirement { id path } designs { basis } code { artifact { id agentIds } } tests { basis } }
    }
    revisions(first: 1) {
      nodes { id artifact { id parents(first: 200) { nodes { parent { id type touchedAt children(first: 1) { totalCount } } } } } }
    }
    artifacts(first: 1) { nodes { id } }
  }
`);

type Overview = ResultOf<typeof StartQuery>;
type Row = Overview['coverage']['requirements'][number];

/** A centre by id or by path, and what to select where that isn't the centre. */
export interface Start {
  artifact?: string;
  path?: string;
  selected?: string;
}

/** A document's whole tree is legible up to about this many artifacts. */
const LEGIBLE_TREE = 30;

/** A request that changed fewer files, such as a last small fix, makes a poor first view. */
const FULL_REQUEST = 3;

const stages = ({ designs, code, tests }: Row): number[] => [designs.length, code.length, tests.length];
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** First how many stages a requirement has reached, then how much it has, up to what fits on a screen. */
const fill = (row: Row): number => sum(stages(row).map((count) => count && 100 + Math.min(count, FAN)));

/** What to show when the location names nothing. Null for an empty store. */
export function chooseStart({ coverage: { requirements }, revisions, artifacts }: Overview): Start | null {
  const [fullest] = requirements.filter((row) => fill(row) > 0).sort((a, b) => fill(b) - fill(a));
  if (fullest) {
    const { id, path } = fullest.requirement;
    const document = requirements.filter(({ requirement }) => requirement.path === path);
    const legible = document.length + sum(document.flatMap(stages)) <= LEGIBLE_TREE;
    // A file that an agent wrote has a prompt and reasoning to show, and lights its way to the requirement.
    const selected = fullest.code.find(({ artifact }) => artifact.agentIds.length > 0)?.artifact.id ?? id;
    return legible && path ? { path, selected } : { artifact: id, selected };
  }
  const lastChanged = revisions.nodes[0]?.artifact;
  const requests = (lastChanged?.parents.nodes ?? [])
    .flatMap(({ parent }) => (parent.type === 'REQUEST' ? parent : []))
    .sort((a, b) => (b.touchedAt ?? '').localeCompare(a.touchedAt ?? ''));
  const latestRequest = requests.find(({ children }) => children.totalCount >= FULL_REQUEST) ?? requests[0];
  const best = latestRequest ?? lastChanged ?? requirements[0]?.requirement ?? artifacts.nodes[0];
  return best ? { artifact: best.id } : null;
}
