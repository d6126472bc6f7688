import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ThroughlineError } from '@throughline/core/errors';
import { artifactType, isDocumentPath } from '@throughline/core/paths';
import { decodeText } from '@throughline/core/text';
import {
  type DocumentReading,
  isSourcePath,
  NOTHING_SOUGHT,
  readDocument,
  readSource,
  type Sought,
  type SourceReading,
} from '@throughline/repository/conventions';
import type { Project } from '../project/index.ts';
import { statOf } from './watch.ts';

export const MAX_DOCUMENT_BYTES = 2_000_000;
export const MAX_SOURCE_BYTES = 1_000_000;

const MAX_STRAY_NULS = 8;

export const NOTHING: SourceReading = { tags: [], imports: [] };

export type FileReading = { document: DocumentReading } | { source: SourceReading } | { unread: string };

/** A link is never followed, since it may lead out of the checkout. */
export function readFile(
  { root, context }: Project,
  path: string,
  name: string,
  defined: ReadonlySet<string>,
  sought: Sought = NOTHING_SOUGHT,
): FileReading {
  const prose = isDocumentPath(path);
  const stats = prose || isSourcePath(path, context.rules) ? statOf(join(root, name)) : undefined;
  if (!stats?.isFile()) return { source: NOTHING };
  if (stats.size > (prose ? MAX_DOCUMENT_BYTES : MAX_SOURCE_BYTES))
    return prose && artifactType(path, context.rules.artifactTypes) !== 'other'
      ? { unread: `it is over ${MAX_DOCUMENT_BYTES / 1e6} MB. Split it.` }
      : { source: NOTHING };
  let text: string;
  try {
    text = decodeText(readFileSync(join(root, name)));
  } catch (error) {
    return { unread: `it could not be opened (${(error as NodeJS.ErrnoException).code}). Check its permissions.` };
  }
  const pieces = text.split('\0', MAX_STRAY_NULS + 2);
  if (pieces.length > MAX_STRAY_NULS + 1)
    return prose ? { unread: 'it is not text. Save it as UTF-8.' } : { source: NOTHING };
  text = pieces.join('');
  if (!prose) return { source: readSource(path, text, context.rules, sought) };
  try {
    const document = readDocument(path, text, context.rules, defined);
    return document ? { document } : { source: NOTHING };
  } catch (error) {
    if (error instanceof ThroughlineError) return { unread: error.message };
    throw error;
  }
}
