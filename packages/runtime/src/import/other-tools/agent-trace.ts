import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileStart, transcriptState } from '@throughline/agents/transcripts';
import { append } from '@throughline/core/append';
import { ThroughlineError } from '@throughline/core/errors';
import { type Draft, sha256 } from '@throughline/core/records';
import { counted, decodeText } from '@throughline/core/text';
import { jsonTexts, parsedJson } from '../../transfer/json-texts.ts';
import { unreadable } from '../files.ts';
import type { Imported, ImportJob } from '../importer.ts';

/** Where the format's reference hooks write. */
const FOLDER = '.agent-trace';
const LOOK_BYTES = 64 * 2 ** 10;
const KEYS = [/[^\\]"conversations"\s*:\s*\[/, /[^\\]"ranges"\s*:\s*\[/];
const BATCH = 1_000;
const MAX_PROBLEMS = 1_000;

interface Figures {
  files: number;
  unchangedFiles: number;
  records: number;
  /** One for each file that a record speaks of. */
  attestations: number;
  added: number;
}

/** Named files of Agent Trace records, or with no path those in the checkout. */
export async function importAgentTraces(job: ImportJob): Promise<Imported | null> {
  const { root, context: ctx } = job.project;
  const files = (job.bare ? filesBelow(join(root, FOLDER), job) : [...job.files]).filter(holdsAgentTraces);
  const figures: Figures = { files: 0, unchangedFiles: 0, records: 0, attestations: 0, added: 0 };
  for (const path of files) {
    job.files.delete(path);
    try {
      const key = `agent-trace:${sha256(JSON.stringify([ctx.tenant, ctx.repository, path]))}`;
      const { state } = transcriptState(path);
      if (job.bare && !job.refresh && (await ctx.state.get(key)) === state) figures.unchangedFiles++;
      else {
        await readFile(job, path, figures);
        await ctx.state.set(key, state);
      }
    } catch (error) {
      if (error instanceof ThroughlineError && error.code.startsWith('STORE_')) throw error;
      job.skip(path, unreadable(error));
    }
  }
  const { records, attestations, added, unchangedFiles } = figures;
  if (records + unchangedFiles === 0) return null;
  const read = `${counted(records, 'record')}, on ${counted(attestations, 'change')} to files (${added} new)`;
  const text = records > 0 ? read : `${counted(unchangedFiles, 'file')} unchanged since the last import`;
  return { kind: 'agentTrace', figures: { ...figures }, rows: [['Agent Trace', text]] };
}

/** A committed link could lead to another project's records, or to the whole disk, so none is followed. */
function filesBelow(path: string, job: ImportJob): string[] {
  try {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isSymbolicLink()) job.skip(path, 'a link, which is not followed. Name it to import it');
    if (!stats?.isDirectory()) return stats?.isFile() ? [path] : [];
    return readdirSync(path)
      .sort()
      .flatMap((name) => filesBelow(join(path, name), job));
  } catch (error) {
    job.skip(path, unreadable(error));
    return [];
  }
}

function holdsAgentTraces(path: string): boolean {
  try {
    const start = decodeText(fileStart(path, LOOK_BYTES));
    // A damaged first line mustn't hide the records below it.
    const texts = /^\s*[[{]/.test(start) ? [start] : start.split('\n').filter((line) => line.startsWith('{'));
    return texts.some((text) => KEYS.every((key) => key.test(text)));
  } catch {
    return false;
  }
}

async function readFile({ project, root, skip }: ImportJob, path: string, figures: Figures): Promise<void> {
  const { attestationsIn } = await import('@throughline/core/agent-trace');
  const drafts: Draft[] = [];
  let problems = 0;
  async function flush(): Promise<void> {
    const outcomes = await append(project.context, drafts.splice(0));
    figures.attestations += outcomes.length;
    figures.added += outcomes.filter((outcome) => outcome === 'created').length;
  }

  // A record that is written anew replaces its earlier form, whichever file that came in.
  const told = { origin: { via: 'tool', id: path }, as: 'successor' } as const;
  for (const { text, line } of jsonTexts(path)) {
    if (text?.trim() === '') continue;
    for (const value of [parsedJson(text)].flat()) {
      const found = value === undefined ? 'not a JSON record' : attestationsIn(value, root ?? project.root);
      if (typeof found === 'string') {
        if (problems++ < MAX_PROBLEMS) skip(path, found, line);
        continue;
      }
      figures.records++;
      for (const body of found) drafts.push({ kind: 'attestation', mode: 'latest', body, ...told });
      if (drafts.length >= BATCH) await flush();
    }
  }
  await flush();
  figures.files++;
}
