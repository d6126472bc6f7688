import type { ZodMiniType } from 'zod/mini';
import type { Described, SchemaParts } from '../schemas/parts.ts';
import { type ReceiptData, receiptSchemas } from './receipts.ts';
import { ofSliceSchema, type TrailData, trailSchemas } from './trail.ts';

/** What each format holds, in one shape whichever form its file has. */
export type EvidenceData = ReceiptData & TrailData;
export type EvidenceFormat = keyof EvidenceData;

/** One gate run, manifest line, thinking export or `.factory` file. */
export interface Evidence<F extends EvidenceFormat> extends Omit<Described<typeof evidenceSchema>, 'data'> {
  format: F;
  /** Null where it could not be read. */
  data: EvidenceData[F] | null;
}

export type EvidenceRecord<F extends EvidenceFormat = EvidenceFormat> = { [P in F]: Evidence<P> }[F];

/** Why a line or file gave no data. */
export type EvidenceProblem = NonNullable<Described<typeof evidenceSchema>['problem']>;

export function evidenceSchema(parts: SchemaParts) {
  const { object, map, maybe, oneOf, id, text, texts, whole, flag, time, json } = parts;
  const ofSlice = ofSliceSchema(parts);
  const dataSchemas = new Map<string, ZodMiniType[]>([
    ...Object.entries(receiptSchemas(parts).shape).map(([format, own]) => [format, [own]] as [string, ZodMiniType[]]),
    ...Object.entries(trailSchemas(parts).shape).map(
      ([format, own]) => [format, [own, ofSlice]] as [string, ZodMiniType[]],
    ),
  ]);
  return object({
    id,
    task_id: maybe(id),
    format: oneOf([...dataSchemas.keys()]),
    /** From the repository's root, or absolute for a file that was imported from elsewhere. */
    path: text,
    line: maybe(whole),
    timestamp: maybe(time),
    /** The checkout that read it. Only that one can tell that it has gone. */
    origin: text,
    /** False once its line or file has been deleted. */
    present: flag,
    /** Of the parsed content, so that spacing, line ends and encoding are no change. */
    digest: text,
    /** For a gate run, its gate and its `run_signature`. */
    gate: maybe(text),
    batch: maybe(text),
    /** A thinking export's tags. */
    tags: texts,
    /** The digest of each part that may never change, such as "attempt 2". */
    parts: map(text),
    /** Every part that the file has ever held, as first read. An outcome's parts are the files of its slice. */
    first_parts: map(text),
    data: maybe(json),
    problem: maybe(object({ code: oneOf(['unreadable', 'missing_receipt', 'pointer_outside']), cause: text })),
  }).check(
    // An audit of the whole repository reads every piece of evidence, so one bad `data` would break it for everyone.
    parts.superRefine(({ format, data }, context) => {
      for (const schema of (data && dataSchemas.get(format)) ?? [])
        for (const issue of schema.safeParse(data).error?.issues ?? [])
          context.addIssue({ ...issue, path: ['data', ...issue.path] });
    }),
  );
}
