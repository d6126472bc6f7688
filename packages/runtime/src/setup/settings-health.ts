import {
  type Installable,
  type Level,
  type Machine,
  type Part,
  type Problem,
  planInstall,
} from '@throughline/agents/install';
import { messageOf } from '@throughline/core/errors';

interface LevelHealth {
  level: Level;
  hasHooks: boolean;
  problems: Problem[];
}

/** Which settings have the agent's hooks, and what they lack. `wanted` says that this user ran `init` for it. */
export function settingsHealth(
  installer: Installable,
  machine: Machine,
  wanted: boolean,
): { hooksIn: Level[]; problems: Problem[] } {
  const project = levelHealth(installer, machine, 'project', wanted);
  // Hooks at either level are enough.
  const installed = [project, levelHealth(installer, machine, 'user', wanted)].filter(({ hasHooks }) => hasHooks);
  const hooksIn = installed.map(({ level }) => level);
  if (hooksIn.length === 0) return { hooksIn, problems: project.problems };
  return {
    hooksIn,
    problems: [...installer.problems(machine, hooksIn), ...installed.flatMap(({ problems }) => problems)],
  };
}

function levelHealth(installer: Installable, machine: Machine, level: Level, wanted: boolean): LevelHealth {
  const fix = `Run \`throughline init${level === 'user' ? ' --global' : ''} --agent ${installer.name}\`.`;
  try {
    const changes = planInstall(installer, machine, level, {});
    const hookless = changes.find(({ what }) => what.includes('hooks'));
    if (hookless) {
      const message = `${hookless.path} lacks Throughline's hooks.`;
      return { level, hasHooks: false, problems: [{ severity: wanted ? 'error' : 'warning', message, fix }] };
    }
    const problems = changes.flatMap(({ path, what }) =>
      what.map((part): Problem => ({ severity: 'warning', message: `${path} ${lack(part)}.`, fix })),
    );
    return { level, hasHooks: true, problems };
  } catch (error) {
    const message = messageOf(error).replace(/ Mend it and .*/, '');
    return { level, hasHooks: false, problems: [{ severity: 'error', message, fix: `Mend the file. ${fix}` }] };
  }
}

function lack(part: Part): string {
  return part === 'hook updates' ? 'has the hooks of an earlier release' : `lacks the setting for the ${part}`;
}
