import { existsSync, readFileSync } from 'node:fs';
import { INSTALLERS, isInUse, isOnPath, type Machine, type Problem } from '@throughline/agents/install';
import { countTooNew, filesIn, rejectedEvents, type Spool } from '@throughline/agents/spool';
import { messageOf } from '@throughline/core/errors';
import { counted } from '@throughline/core/text';
import { requireUsable } from '@throughline/repository/git';
import { drain, readStatus, spoolOf } from '../capture/index.ts';
import { findPlace, openProject, type Place, type PlaceOptions, type Project } from '../project/index.ts';
import { type AgentHealth, agentHealth } from './agent-health.ts';
import { readEnrolment } from './enrolment.ts';
import { pastSessions } from './past-sessions.ts';
import { hookAnswers, spoolFault } from './probe.ts';

export interface Diagnosis {
  /** Capture is on, and nothing is known to stop it. */
  ok: boolean;
  enrolled: boolean;
  spool: { folder: string; waiting: number; rejected: { path: string; reason: string }[] };
  /** Those that concern every agent. */
  problems: Problem[];
  agents: AgentHealth[];
}

const RECENT_MS = 86_400_000;

const error = (message: string, fix: string): Problem => ({ severity: 'error', message, fix });
const warning = (message: string, fix: string): Problem => ({ severity: 'warning', message, fix });

/** Whether capture works for each agent in use, and what to do where it doesn't. */
export async function diagnose(options: PlaceOptions, machine: Machine): Promise<Diagnosis> {
  const place = findPlace(options);
  const enrolment = readEnrolment(place);
  const spool = spoolOf(place) as Spool;
  const problems = hookProblems(place, spool, machine, enrolment !== null);
  if (place.git)
    await requireUsable(place.root).catch((cause: unknown) =>
      problems.push(error("Documents, commits and commands' changes can't be read.", messageOf(cause))),
    );
  const lastFailure = existsSync(spool.failure) ? readFileSync(spool.failure, 'utf8') : null;

  let project: Project | undefined;
  let storeWorks = true;
  try {
    project = await openProject(options);
    const { ok, detail } = await project.backend.health();
    if (!ok) throw new Error(detail ?? 'It gave no reason.');
    await drain(project);
    await project.context.store.settle();
    if (lastFailure)
      problems.push(
        warning(
          `The background drainer last failed: ${lastFailure}`,
          'Give the agent the same COT_ settings as this shell. No event was lost.',
        ),
      );
  } catch (cause) {
    storeWorks = false;
    problems.push(
      error(
        `Events can't be stored: ${messageOf(cause)}`,
        `They wait in ${spool.folder}, and go in once that is mended.`,
      ),
    );
  }

  try {
    const status = readStatus(spool);
    const waiting = filesIn(spool.events).length;
    const rejected = rejectedEvents(spool);
    const tooNew = countTooNew(spool);
    if (tooNew > 0)
      problems.push(
        warning(`A later version spooled ${counted(tooNew, 'event')}.`, 'Upgrade Throughline, and they go in.'),
      );
    if (rejected.length > 0)
      problems.push(
        warning(
          `${counted(rejected.length, 'spool file')} could not be read, and set aside. The latest: ${rejected.at(-1)?.reason}`,
          `Look in ${spool.rejected}, which is emptied after a week. \`throughline import\` takes in any steps that were missed.`,
        ),
      );

    if ((status.missedSnapshotAt ?? 0) > Date.now() - RECENT_MS)
      problems.push(
        warning(
          "`git status` lately took too long or listed over 5,000 files, so some of a command's changes may be missing.",
          'Raise COT_HOOK_TIMEOUT_MS, set `git config core.untrackedCache true`, or ignore generated folders.',
        ),
      );

    const blocked = problems.some(({ severity }) => severity === 'error');
    const sessions = enrolment && project ? pastSessions(project, machine) : [];
    const agents: AgentHealth[] = [];
    for (const installer of INSTALLERS) {
      const wanted = enrolment?.agents.includes(installer.name) ?? false;
      const heardAt = status.heard[installer.name] ?? null;
      if (!wanted && !heardAt && !isInUse(installer, machine)) continue;
      const runs = sessions.filter(
        ({ client, startedAt }) => client === installer.client && (startedAt ?? '') > (enrolment?.since ?? ''),
      );
      const ranAt = runs.length > 0 ? Math.max(...runs.map(({ writtenAt }) => writtenAt)) : null;
      const ctx = storeWorks && project ? project.context : null;
      agents.push(await agentHealth(installer, { machine, ctx, wanted, blocked, heardAt, ranAt }));
    }
    const ok = !blocked && agents.every((agent) => agent.status !== 'broken');
    return { ok, enrolled: enrolment !== null, spool: { folder: spool.folder, waiting, rejected }, problems, agents };
  } finally {
    await project?.close();
  }
}

function hookProblems({ settings }: Place, spool: Spool, machine: Machine, enrolled: boolean): Problem[] {
  if (settings.enabled === false) return [error('COT_ENABLED turns capture off.', 'Unset it.')];
  if (!enrolled && !settings.enabled)
    return [error('Capture is off for you in this repository.', 'Run `throughline init`.')];
  const problems: Problem[] = [];
  const install = 'Install Throughline so that `throughline` is on PATH, and run `throughline init` again.';
  const fault = spoolFault(spool);
  if (fault)
    problems.push(
      error(`The spool can't be written: ${fault}`, 'Free some space, or set COT_FALLBACK_DIR to another folder.'),
    );
  if (!hookAnswers(machine)) problems.push(error("The hook's command did not run.", install));
  else if (!isOnPath('throughline', machine))
    problems.push(
      warning("`throughline` is not on PATH. Hooks still run, but agents can't start the MCP server.", install),
    );
  if (!settings.lineageEnabled)
    problems.push(
      warning(
        'Lineage is off, so steps are recorded without their changes.',
        'Unset LINEAGE_ENABLED, or "lineageEnabled" in throughline.json.',
      ),
    );
  return problems;
}
