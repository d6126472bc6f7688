import { join } from 'node:path';
import {
  applyChange,
  type FileChange,
  INSTALLERS,
  type Installable,
  isInUse,
  type Machine,
  planInstall,
  planRemoval,
  type Undos,
} from '@throughline/agents/install';
import { SPOOL_FORMAT } from '@throughline/agents/spool';
import type { Place } from '../project/index.ts';
import { enrol, readEnrolment, withdraw } from './enrolment.ts';

export interface SetupOptions {
  /** Empty means: those in use, or for a removal all. */
  agents: readonly string[];
  machine: Machine;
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
  enrolled: boolean;
  agents: AgentSetup[];
}

type Plan = { installer: Installable; changes: FileChange[] }[];

/** Merges our hooks and MCP server into each agent's project settings, and turns capture on for this user. */
export function setUpCapture(place: Place, { agents, machine, command, dryRun }: SetupOptions): SetupReport {
  const held = readEnrolment(place) ?? { format: SPOOL_FORMAT, since: new Date().toISOString(), agents: [], undos: {} };
  const plan = INSTALLERS.filter((installer) =>
    agents.length > 0 ? agents.includes(installer.name) : isInUse(installer, machine),
  ).map((installer) => ({ installer, changes: planInstall(installer, machine, held.undos) }));
  if (!dryRun) {
    const all = new Set([...held.agents, ...plan.map(({ installer }) => installer.name)]);
    // The way back is saved first, in case a write fails.
    enrol(place, { ...held, agents: [...all], undos: undosAfter(plan, machine, held.undos) }, command);
    apply(plan, machine);
  }
  return { enrolled: true, agents: plan.map((item) => described(item, item.installer.notes)) };
}

/** Undoes `setUpCapture`. Records stay. */
export function removeCapture(place: Place, { agents, machine, command, dryRun }: SetupOptions): SetupReport {
  const held = readEnrolment(place);
  const plan = INSTALLERS.filter(({ name }) => agents.length === 0 || agents.includes(name)).map((installer) => ({
    installer,
    changes: planRemoval(installer, machine, held?.undos ?? {}),
  }));
  const left = agents.length === 0 ? [] : (held?.agents.filter((agent) => !agents.includes(agent)) ?? []);
  if (!dryRun) {
    apply(plan, machine);
    if (held && left.length > 0)
      enrol(place, { ...held, agents: left, undos: undosAfter(plan, machine, held.undos) }, command);
    else withdraw(place);
  }
  const touched = plan.filter(({ changes }) => changes.some(({ action }) => action !== 'unchanged'));
  return { enrolled: left.length > 0, agents: touched.map((item) => described(item, [])) };
}

function apply(plan: Plan, { root }: Machine): void {
  for (const { changes } of plan) for (const change of changes) applyChange(root, change);
}

function undosAfter(plan: Plan, { root }: Machine, earlier: Undos): Undos {
  const undos = { ...earlier };
  for (const { path, undo } of plan.flatMap(({ changes }) => changes)) {
    if (undo) undos[join(root, path)] = undo;
    else delete undos[join(root, path)];
  }
  return undos;
}

function described({ installer: { name: agent, title }, changes }: Plan[number], notes: string[]): AgentSetup {
  return { agent, title, files: changes.map(({ path, action, what }) => ({ path, action, what })), notes };
}
