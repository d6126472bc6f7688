import type { Json, ThinkingExport, ThoughtOutline } from '../records/index.ts';
import { counted } from '../text/index.ts';
import { type Finding, finding } from './findings.ts';
import { grouped, type Readable } from './records.ts';

export const METRIC_NAMES = [
  'thoughtCount',
  'stageDistribution',
  'branchBudget',
  'sessionExported',
  'sessionTiming',
  'tagsPresent',
  'axiomsUsed',
  'assumptionsChallenged',
  'beadLinkage',
] as const;

export type Signal = 'good' | 'degraded' | 'missing' | 'suspicious' | 'weak' | 'anomalous' | 'orphan' | 'unknown';

export interface ThinkingMetric {
  name: (typeof METRIC_NAMES)[number];
  /** A count, a yes or no, seconds, or for `stageDistribution` a count for each stage. Null where unknown. */
  value: Json;
  signal: Signal;
  /** The value in words. */
  detail: string;
}

export interface ThinkingReport {
  file: string;
  /** Whether a manifest points to it, or only its tags name the task. */
  linkedBy: 'manifest' | 'tag';
  metrics: ThinkingMetric[];
}

const SHORTEST_SECONDS = 5;
const LONGEST_SECONDS = 86_400;
const DOMINANT_SHARE = 0.75;
const EXPLORING = ['Problem Definition', 'Analysis'];

type Measure = Omit<ThinkingMetric, 'name'>;

/** The nine metrics of an export, or of a pointer whose export could not be read. */
export function thinkingMetrics(session: ThinkingExport | 'absent' | 'unread', taskId: string): ThinkingMetric[] {
  const unknown: Measure = { value: null, signal: 'unknown', detail: 'unknown' };
  if (typeof session === 'string') {
    const exported: Measure = {
      value: false,
      signal: 'missing',
      detail: session === 'absent' ? 'no file' : 'not read',
    };
    return METRIC_NAMES.map((name) => ({ name, ...(name === 'sessionExported' ? exported : unknown) }));
  }
  const { thoughts } = session;
  const total = thoughts.length;
  const count = (test: (thought: ThoughtOutline) => boolean): number => thoughts.filter(test).length;
  const share = (value: number, enough: number): Measure => ({
    value,
    signal: value >= enough ? 'good' : 'weak',
    detail: `${value} of ${counted(total, 'thought')}`,
  });
  const yesOrNo = (value: boolean, otherwise: Signal): Measure => ({
    value,
    signal: value ? 'good' : otherwise,
    detail: value ? 'yes' : 'no',
  });
  const measures: Record<ThinkingMetric['name'], Measure> = {
    thoughtCount: {
      value: total,
      signal: total >= 4 ? 'good' : total >= 2 ? 'degraded' : 'missing',
      detail: counted(total, 'thought'),
    },
    stageDistribution: stageDistribution(thoughts),
    branchBudget: share(
      count(({ stage }) => EXPLORING.includes(stage ?? '')),
      2,
    ),
    sessionExported: yesOrNo(true, 'missing'),
    sessionTiming: timing(session) ?? unknown,
    tagsPresent: yesOrNo(count(({ tags }) => tags.length > 0) > 0, 'weak'),
    axiomsUsed: share(
      count(({ axioms }) => axioms > 0),
      1,
    ),
    assumptionsChallenged: share(
      count(({ assumptions }) => assumptions > 0),
      1,
    ),
    beadLinkage: yesOrNo(count(({ tags }) => tags.includes(taskId)) > 0, 'orphan'),
  };
  return METRIC_NAMES.map((name) => ({ name, ...measures[name] }));
}

function stageCounts(thoughts: readonly ThoughtOutline[]): Map<string, number> {
  const groups = grouped(thoughts, ({ stage }) => stage ?? 'No stage');
  return new Map([...groups].map(([stage, group]) => [stage, group.length]));
}

function stageDistribution(thoughts: readonly ThoughtOutline[]): Measure {
  const counts = stageCounts(thoughts);
  const dominated = [...counts.values()].some((count) => count > thoughts.length * DOMINANT_SHARE);
  return {
    value: Object.fromEntries(counts),
    signal: counts.size === 0 ? 'missing' : dominated ? 'suspicious' : counts.has('Conclusion') ? 'good' : 'weak',
    detail: [...counts].map(([stage, count]) => `${stage} ${count}`).join(', ') || 'none',
  };
}

function timing({ exported_at, thoughts }: ThinkingExport): Measure | null {
  const start = thoughts[0]?.timestamp;
  if (!exported_at || !start) return null;
  const seconds = (Date.parse(exported_at) - Date.parse(start)) / 1000;
  const sane = seconds >= SHORTEST_SECONDS && seconds <= LONGEST_SECONDS;
  return { value: seconds, signal: sane ? 'good' : 'anomalous', detail: `${seconds} s` };
}

/** Where an export disagrees with itself, has changed, or holds more than this task's thoughts. */
export function thinkingFindings(record: Readable<'thinking'>, taskId: string): Finding[] {
  const { thoughts, stated_total, stated_stages, skipped } = record.data;
  const findings = skipped.map((place) => finding('unreadable', record, `${place} is not a thought that can be read.`));
  const counts = stageCounts(thoughts);
  const miscount = (what: string, stated: number, held: number): void => {
    if (stated === held || skipped.length > 0) return;
    const cause = `Its metadata counts ${counted(stated, what)}, but it holds ${held}.`;
    findings.push(finding('count_mismatch', record, cause, stated > held ? 'GAP' : 'WARNING'));
  };
  miscount('thought', stated_total ?? thoughts.length, thoughts.length);
  if (findings.length === 0) {
    for (const [stage, stated] of Object.entries(stated_stages ?? {}))
      miscount(`${stage} thought`, stated, counts.get(stage) ?? 0);
  }

  const changed = Object.keys(record.first_parts).filter((part) => record.parts[part] !== record.first_parts[part]);
  if (changed.length > 0) {
    const cause = `${counted(changed.length, 'thought')} changed or went after the export was first read.`;
    findings.push(finding('receipt_changed', record, cause));
  }

  const sessions = [...grouped(thoughts, ({ session }) => session).values()];
  if (sessions.length > 1) {
    const own = sessions.filter((session) => session.some(({ tags }) => tags.includes(taskId))).flat().length;
    const cause =
      `The thought numbers start again, so it mixes ${sessions.length} sessions. The metrics cover all ` +
      `${thoughts.length} thoughts, of which ${own} are in a session tagged with this task.`;
    findings.push(finding('mixed_thinking', record, cause));
  }
  return findings;
}
