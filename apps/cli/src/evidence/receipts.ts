import { messageOf } from '@throughline/core/errors';
import { startedTasks } from '@throughline/core/scope';
import { type FileKind, refreshEvidence } from '@throughline/runtime/evidence';
import { recordGate, recordManifest } from '@throughline/runtime/evidence-writing';
import { findPlace } from '@throughline/runtime/project';
import type { Command } from 'commander';
import { oneLine, print, printJson, warn } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';

interface GateOptions {
  task?: string;
  batch?: string;
  timeout?: number;
  stall?: number;
  log?: string;
}

interface ManifestOptions {
  workflow: string;
  thinking: string[];
  completedAt?: string;
  log?: string;
  json?: boolean;
}

/** Puts the new line in the ledger at once, so that deleting it would show. The log is enough if that fails. */
async function takeIn(file: string): Promise<void> {
  try {
    await withProject((project) => refreshEvidence(project, { also: new Map<string, FileKind>([[file, 'log']]) }));
  } catch (error) {
    warn(`throughline: the line is in ${file}, but not yet in the store. ${messageOf(error)}`);
  }
}

function startedTask(): Promise<string | undefined> {
  return withProject(async ({ context }) => (await startedTasks(context))(context.now())?.task_id);
}

export async function gate(gateId: string, command: string[], options: GateOptions, self: Command): Promise<void> {
  const place = findPlace({ cwd: process.cwd(), warn });
  const taskId =
    options.task ??
    place.settings.taskId ??
    (await startedTask()) ??
    self.error('error: name the task with --task, COT_TASK_ID or `throughline task start`');
  const { batch, log, timeout: timeoutSeconds, stall: stallSeconds } = options;
  const { file, ending } = await recordGate(place, {
    taskId,
    gateId,
    command,
    batch,
    log,
    timeoutSeconds,
    stallSeconds,
  });
  const reason = ending.stop_reason === 'env_missing' ? `could not start ${command[0]}` : ending.stop_reason;
  warn(`throughline: ${gateId}: ${ending.status}${reason ? ` (${reason})` : ''}, recorded in ${file}`);
  process.exitCode = ending.exit_code;
  await takeIn(file);
}

export async function manifest(taskId: string, options: ManifestOptions): Promise<void> {
  const { file, warnings } = await recordManifest(findPlace({ cwd: process.cwd(), warn }), { ...options, taskId });
  for (const warning of warnings) warn(`warning: ${warning}`);
  await takeIn(file);
  if (options.json) printJson({ file, warnings });
  else print(oneLine(`Recorded the manifest of ${taskId} in ${file}.`));
}
