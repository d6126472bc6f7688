import type { Described, SchemaParts } from '../schemas/parts.ts';

export type ReceiptData = Described<typeof receiptSchemas>;
export type GateRun = ReceiptData['gate_run'];
export type Manifest = ReceiptData['manifest'];
export type ReceiptPointer = Manifest['receipts'][number];
export type ThinkingExport = ReceiptData['thinking'];
/** A thought without its words, which its trace holds. */
export type ThoughtOutline = ThinkingExport['thoughts'][number];

/** The `data` of each format of receipt. */
export function receiptSchemas({ object, list, map, maybe, oneOf, never, text, texts, number, flag }: SchemaParts) {
  const pointer = object({
    type: text,
    /** From the repository's root. As written where it leaves the repository. */
    path: maybe(text),
    outside: flag,
  });
  const thought = object({
    /** Counts from 0, and goes up where the thought numbers start again. */
    session: number,
    stage: maybe(text),
    tags: texts,
    axioms: number,
    assumptions: number,
    timestamp: maybe(text),
  });
  return object({
    gate_run: object({
      status: oneOf(['pass', 'fail', 'fault']),
      exit_code: maybe(number),
      stop_reason: maybe(text),
      invocation: maybe(text),
      elapsed_seconds: maybe(number),
    }),
    manifest: object({ workflow: maybe(text), receipts: list(pointer) }),
    thinking: object({
      exported_at: maybe(text),
      stated_total: maybe(number),
      stated_stages: maybe(map(number)),
      thoughts: list(thought),
      /** Entries that were no thought, by their line or place in the file. */
      skipped: texts,
    }),
    /** A line of a log, or a whole log, that could not be read. */
    bad_line: never,
  });
}
