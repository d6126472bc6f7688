import { join } from 'node:path';
import { findAll } from '@throughline/core/ports';
import { runImport } from '@throughline/runtime/import';
import { sandbox } from '../kit/index.ts';

/** A sandbox whose `load` imports transcripts in this process and returns all that is stored. */
export async function importing(settings = {}, files = undefined) {
  const box = sandbox(settings);
  if (files) {
    box.write(Object.fromEntries(files.map((path) => [path, 'x\n'])));
    box.commit('Start');
  }
  const project = await box.open();
  const { store } = project.context;
  let count = 0;

  async function load(transcripts, options = {}) {
    const paths = transcripts.map((each) =>
      typeof each === 'string' ? each : each.save(join(box.base, `logs/${count++}.jsonl`)),
    );
    const { imported, skipped } = await runImport(project, { paths, env: box.env, ...options });
    const revisions = await findAll(store, { from: 'revision', order: ['created_at'] });
    return {
      figures: imported[0]?.figures,
      skipped,
      traces: await findAll(store, { from: 'trace', order: ['timestamp'] }),
      events: await findAll(store, { from: 'task_event', order: ['timestamp'] }),
      revisions,
      paths: revisions.map(({ artifact_path }) => artifact_path),
    };
  }
  return { box, project, load };
}

export async function imported(...transcripts) {
  return (await importing()).load(transcripts);
}

/** The records without what the ledger adds. */
export const bodies = (rows) => rows.map(({ stamp: _, ...body }) => body);
