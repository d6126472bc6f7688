import { type DailySummary, type Pipeline, pipeline } from '@throughline/core/evidence';
import { counted } from '@throughline/core/text';
import { refreshEvidence } from '@throughline/runtime/evidence';
import { writeTrailMetrics } from '@throughline/runtime/evidence-writing';
import { oneLine, paint, print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';
import { findingsSection, section, verdict } from './report.ts';

export async function summary({ days, write, json }: { days: number; write?: boolean; json?: boolean }): Promise<void> {
  const state = await withProject(async (project) => {
    await refreshEvidence(project);
    const read = (): Promise<Pipeline> => pipeline(project.context, { trendDays: days });
    if (write) for (const file of await writeTrailMetrics(project, await read(), days)) warn(`Wrote ${file}`);
    return read();
  });
  if (json) printJson(state);
  else print(report(state) || 'There is no .factory trail here. Start one with `throughline trail write`.');
}

function dayRow(day: DailySummary): string[] {
  const counts = [
    day.slicesCompleted,
    day.slicesEscalated,
    day.slicesActive,
    day.totalTddCycles,
    day.totalReworkAttempts,
  ];
  const rates = Object.values(day.gatePassRates).map((rate) => (rate === null ? '' : `${Math.round(rate * 100)}%`));
  return [day.date, ...counts.map(String), ...rates];
}

function report({ slices, trend, escalations, retrospectives, findings }: Pipeline): string {
  const columns = ['Day (UTC)', 'Merged', 'Escalated', 'Active', 'Cycles', 'Rework', 'TDD', 'Review', 'Mutation', 'CI'];
  const waiting = [
    ...escalations
      .filter((one) => one.waiting)
      .map(({ sliceId, gate, file }) => [`${sliceId} is escalated at ${gate ?? 'a gate'}`, file]),
    ...retrospectives
      .filter((one) => one.waiting)
      .map(({ prNumber, file }) => [`The retrospective of PR ${prNumber} needs approval`, file]),
  ];
  return [
    ...section(
      'Slices',
      slices.map(({ id, state, audit }) => [
        oneLine(id),
        oneLine(state),
        audit.status,
        verdict(audit),
        audit.findings.length > 0 ? counted(audit.findings.length, 'finding') : '',
      ]),
    ),
    ...section('Trend', trend.length > 0 ? [columns.map((name) => paint('dim', name)), ...trend.map(dayRow)] : []),
    ...section(
      'Waiting for a person',
      waiting.map((row) => row.map(oneLine)),
    ),
    ...findingsSection(findings),
  ].join('\n\n');
}
