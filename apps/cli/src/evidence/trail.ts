import { createReadStream } from 'node:fs';
import { ThroughlineError } from '@throughline/core/errors';
import { decodeText } from '@throughline/core/text';
import { MAX_FILE_BYTES } from '@throughline/evidence/files';
import type { WriteKind } from '@throughline/evidence/trail';
import { writeTrailRecord } from '@throughline/runtime/evidence-writing';
import type { Command } from 'commander';
import { print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';

async function readRecord(input: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of input) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES)
      throw new ThroughlineError(
        'LIMIT_EXCEEDED',
        `A record can have at most ${MAX_FILE_BYTES / 2 ** 20} MiB. Shorten its outputs.`,
      );
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

export async function write(
  kind: WriteKind,
  file: string | undefined,
  options: { slice?: string; json?: boolean },
  self: Command,
): Promise<void> {
  if (file === undefined && process.stdin.isTTY)
    self.error('error: name the file that holds the record, or pipe it in');
  const text = await readRecord(file === undefined || file === '-' ? process.stdin : createReadStream(file));
  const written = await withProject((project) => writeTrailRecord(project, { kind, text, sliceId: options.slice }));
  for (const { cause } of written.warnings) warn(`warning: ${cause}`);
  if (options.json) printJson(written);
  else print(written.file);
}
