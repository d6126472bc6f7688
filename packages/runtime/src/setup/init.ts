import {
  type FileChange,
  INSTALLERS,
  type Installable,
  isInUse,
  type Level,
  type Machine,
  planInstall,
  planRemoval,
  type Undos,
  writeSettings,
} from '@throughline/agents/install';
import { SPOOL_FORMAT } from '@throughline/agents/spool';
import { realPath } from '../capture/place.ts';
import type { Place } from '../project/index.ts';
import { enrol, enrolUser, readEnrolment, readUserUndos, withdraw, withdrawUser } from './enrolment.ts';

export interface SetupOptions {
  /** Empty means: those in use, or for a removal all. */
  agents: readonly string[];
  machine: Machine;
  level: Level;
  /** The command line that starts this installation. */
  command: readonly string[];
  dryRun: boolean;
}

export interface AgentSetup {
  agent: string;
  title: string;
  files: Pick<FileChange, 'path' | 'action' | 'what'>[];
  notes: string[];
}

export interface SetupReport {
  /** Whether capture is now on in the repository. */
  enrolled: boolean;
  agents: AgentSetup[];
}

type Plan = { installer: Installable; changes: FileChange[] }[];

/** Merges our hooks and MCP server into each agent's settings, and turns capture on for this user in this repository. */
export function setUpCapture(place: Place, { agents, machine, level, command, dryRun }: SetupOptions): SetupReport {
  const enrols = level === 'project' || isProject(place, machine);
  const fresh = { format: SPOOL_FORMAT, since: new Date().toISOString(), agents: [], undos: {} };
  const held = (enrols && readEnrolment(place)) || fresh;
  const earlier = level === 'user' ? readUserUndos(machine) : held.undos;
  const plan = INSTALLERS.filter((installer) =>
    agents.length > 0 ? agents.includes(installer.name) : isInUse(installer, machine),
  ).map((installer) => ({ installer, changes: planInstall(installer, machine, level, earlier) }));
  if (!dryRun) {
    const all = new Set([...held.agents, ...plan.map(({ installer }) => installer.name)]);
    // The way back is saved first, in case a write fails.
    const undos = undosAfter(plan, earlier);
    if (level === 'user') enrolUser(machine, undos, command);
    if (enrols) enrol(place, { ...held, agents: [...all], undos: level === 'user' ? held.undos : undos }, command);
    apply(plan);
  }
  return { enrolled: enrols, agents: plan.map((item) => described(item, item.installer.notes(machine, level))) };
}

/** Undoes `setUpCapture`. Records stay, and so does capture in each repository when only the user's settings are cleared. */
export function removeCapture(place: Place, { agents, machine, level, command, dryRun }: SetupOptions): SetupReport {
  const held = level === 'project' || isProject(place, machine) ? readEnrolment(place) : null;
  const earlier = level === 'user' ? readUserUndos(machine) : (held?.undos ?? {});
  const plan = INSTALLERS.filter(({ name }) => agents.length === 0 || agents.includes(name)).map((installer) => ({
    installer,
    changes: planRemoval(installer, machine, level, earlier),
  }));
  const left = agents.length === 0 ? [] : (held?.agents.filter((agent) => !agents.includes(agent)) ?? []);
  if (!dryRun) {
    apply(plan);
    const undos = undosAfter(plan, earlier);
    if (level === 'user' && agents.length > 0 && Object.keys(undos).length > 0) enrolUser(machine, undos, command);
    else if (level === 'user') withdrawUser(machine);
    else if (held && left.length > 0) enrol(place, { ...held, agents: left, undos }, command);
    else withdraw(place);
  }
  const touched = plan.filter(({ changes }) => changes.some(({ action }) => action !== 'unchanged'));
  return {
    enrolled: level === 'user' ? held !== null : left.length > 0,
    agents: touched.map((item) => described(item, [])),
  };
}

/** A home folder that is kept in git would take in every session below it. */
function isProject({ git, root }: Place, { home }: Machine): boolean {
  return git !== null && root !== home && root !== realPath(home);
}

function apply(plan: Plan): void {
  for (const change of plan.flatMap(({ changes }) => changes))
    if (change.action !== 'unchanged') writeSettings(change, change.content);
}

function undosAfter(plan: Plan, earlier: Undos): Undos {
  const undos = { ...earlier };
  for (const { file, undo } of plan.flatMap(({ changes }) => changes)) {
    if (undo) undos[file] = undo;
    else delete undos[file];
  }
  return undos;
}

function described({ installer: { name: agent, title }, changes }: Plan[number], notes: string[]): AgentSetup {
  return { agent, title, files: changes.map(({ path, action, what }) => ({ path, action, what })), notes };
}
