import type { Outcome } from '@throughline/core/ledger';
import type { Draft } from '@throughline/core/records';
import { counted } from '@throughline/core/text';
import type { Imported } from '../importer.ts';

/** Counts what an import of transcripts read. A step that two files share counts once. */
export class Tally {
  transcripts = 0;
  unchangedTranscripts = 0;
  editsOutside = 0;
  failedEdits = 0;
  private readonly seen = new Set<string>();
  private readonly sessions = new Map<string | null, string>();
  private readonly files = new Set<string>();
  private readonly counts = {
    steps: 0,
    newSteps: 0,
    updatedSteps: 0,
    stepsWithThinking: 0,
    stepsWithNarration: 0,
    revisions: 0,
  };
  private from: string | null = null;
  private to: string | null = null;

  add({ kind, body }: Draft, outcome: Outcome | undefined): void {
    if (this.seen.size === this.seen.add(body.id).size) return;
    const { counts } = this;
    if (kind === 'revision') counts.revisions++;
    if (kind !== 'trace') return;
    counts.steps++;
    if (outcome === 'created') counts.newSteps++;
    if (outcome === 'updated') counts.updatedSteps++;
    if (body.reasoning_source === 'thinking') counts.stepsWithThinking++;
    if (body.reasoning_source === 'narration') counts.stepsWithNarration++;
    for (const path of body.files_actual) this.files.add(path);
    this.sessions.set(body.session_id, String(body.metadata?.client));
    if (this.from === null || body.timestamp < this.from) this.from = body.timestamp;
    if (this.to === null || body.timestamp > this.to) this.to = body.timestamp;
  }

  summary(): Imported {
    const { counts, from, to, transcripts, unchangedTranscripts, editsOutside, failedEdits } = this;
    const agents: Record<string, number> = {};
    for (const client of this.sessions.values()) agents[client] = (agents[client] ?? 0) + 1;
    const figures = {
      transcripts,
      unchangedTranscripts,
      sessions: this.sessions.size,
      agents,
      from,
      to,
      ...counts,
      files: this.files.size,
      editsOutside,
      failedEdits,
    };
    return { kind: 'transcripts', figures, rows: this.rows(agents) };
  }

  private rows(agents: Record<string, number>): Imported['rows'] {
    const { steps, newSteps, updatedSteps, stepsWithThinking, stepsWithNarration, revisions } = this.counts;
    const figure = (count: number): string => counted(count, '', '').trim();
    const some = (...parts: [number, string][]): string =>
      parts.flatMap(([count, text]) => (count > 0 ? text : [])).join(', ');
    const share = (count: number, what: string): [number, string] => [count, `${figure(count)} ${what}`];
    const unchanged = share(this.unchangedTranscripts, 'unchanged since the last import');
    const rows: Imported['rows'] = [['Transcripts', some(share(this.transcripts, 'read'), unchanged) || 'none']];
    if (steps === 0) return rows;
    const [first, last] = [this.from?.slice(0, 10), this.to?.slice(0, 10)];
    const reasoned = stepsWithThinking + stepsWithNarration;
    const kinds = some(share(stepsWithThinking, 'with thinking'), share(stepsWithNarration, 'with narration only'));
    const held = some(
      share(newSteps, 'new'),
      share(updatedSteps, 'updated'),
      share(steps - newSteps - updatedSteps, 'already recorded'),
    );
    const left = some(
      [this.failedEdits, counted(this.failedEdits, 'failed or declined edit')],
      [this.editsOutside, `${counted(this.editsOutside, 'edit')} outside the repository`],
    );
    rows.push(
      [
        'Sessions',
        `${figure(this.sessions.size)} (${some(...Object.entries(agents).map(([client, count]) => share(count, client)))})`,
      ],
      ['Dates', first === last ? `${first}` : `${first} to ${last}`],
      ['Steps', `${figure(steps)} (${held})`],
      ['Reasoning', `${figure(reasoned)} of ${counted(steps, 'step')}${kinds && ` (${kinds})`}`],
      ['Files', `${figure(this.files.size)} changed, in ${counted(revisions, 'revision')}`],
    );
    return left ? [...rows, ['No revision', left]] : rows;
  }
}
