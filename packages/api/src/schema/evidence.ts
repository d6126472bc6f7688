import { evidenceListing } from '@throughline/core/evidence';
import type { Row } from '@throughline/core/ports';
import type { EvidenceFormat } from '@throughline/core/records';
import { builder, lowerCaseEnum } from './builder.ts';
import { connectionOf, loadPage, pageArgs } from './connection.ts';

const FormatEnum = lowerCaseEnum<EvidenceFormat>('EvidenceFormat', 'What a piece of evidence is.', {
  gate_run: 'A line of `gate_runs.jsonl`.',
  manifest: 'A line of `receipt_manifests.jsonl`.',
  thinking: 'A thinking export.',
  bad_line: 'A line of a log that could not be read.',
  config: "A pipeline's config.",
  queue: "A pipeline's queue of slices.",
  decomposition: "A slice's tasks.",
  cycle: 'A TDD cycle.',
  review: "A slice's reviews.",
  mutation: "A slice's mutation runs.",
  ci_run: 'A CI run.',
  rework_log: "A slice's rework attempts.",
  outcome: "A slice's final state.",
  escalation: 'A hand-over to a person.',
  retrospective: 'A look back at a pull request.',
  daily_summary: 'A stored daily summary.',
  trend: 'A stored trend.',
  attachment: "Another file in a slice's folder.",
});

const EvidenceType = builder.objectRef<Row<'evidence'>>('Evidence').implement({
  description: 'One gate run, manifest line, thinking export or `.factory` file, as it was last read.',
  fields: (t) => ({
    id: t.exposeID('id', { description: 'The same on every reading.' }),
    format: t.field({ type: FormatEnum, description: 'What it is.', resolve: ({ format }) => format }),
    path: t.exposeString('path', { description: 'Its file.' }),
    line: t.exposeInt('line', { nullable: true, description: 'Its line, in a log.' }),
    timestamp: t.expose('timestamp', { type: 'DateTime', nullable: true, description: 'The time that it states.' }),
    gateId: t.exposeString('gate', { nullable: true, description: 'For a gate run, the gate.' }),
    present: t.exposeBoolean('present', { description: 'False once its line or file has been deleted.' }),
    version: t.int({ description: 'How many states of it the ledger holds.', resolve: ({ stamp }) => stamp.version }),
    data: t.expose('data', { type: 'JSON', nullable: true, description: 'Its content, in one shape for each format.' }),
    problem: t.string({
      nullable: true,
      description: 'Why it could not be read.',
      resolve: ({ problem }) => problem?.cause,
    }),
  }),
});

const EvidenceConnection = connectionOf('Evidence', EvidenceType);

builder.objectField('Task', 'evidence', (t) =>
  t.field({
    type: EvidenceConnection,
    description:
      'Its gate runs, manifest lines and trail files, and the thinking exports tagged with it, by file and line.',
    args: { format: t.arg({ type: FormatEnum, description: 'Only of this format.' }), ...pageArgs() },
    resolve: ({ id }, { format, ...page }, request) =>
      loadPage(request, evidenceListing(id, format ?? undefined), page),
  }),
);
