import { existsSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { profileNamed } from '@throughline/agents/clients';
import { type HookEvent, placesOf, readHookEvent } from '@throughline/agents/hooks';
import { spoolEvent } from '@throughline/agents/spool';
import { mayWrite, type Snapshot, takeSnapshot } from '@throughline/agents/watch';
import { locateGit } from '@throughline/repository/git';
import { readHead } from './head.ts';
import { readInput } from './input.ts';
import { ensureDrainer, outputOf, ownCommand } from './processes.ts';
import { hookSettings } from './settings.ts';
import { findTargets, holdsOurHooks, type Target } from './targets.ts';
import { keepWarning, takeWarnings } from './warnings.ts';

/** The share of the time limit that waiting may take. The rest is for writing the event and leaving. */
const WAITING_SHARE = 0.8;
const MAX_UNREAD_LENGTH = 2_000;

export async function runHook(args: readonly string[], env: NodeJS.ProcessEnv): Promise<void> {
  const at = Date.now();
  const settings = hookSettings(env);
  const timeLeft = (): number => at + settings.timeoutMs * WAITING_SHARE - Date.now();
  const payload = await readInput(timeLeft);
  if (settings.enabled === false || payload.trim() === '') return;

  const agent = args[0] === '--agent' ? (args[1] ?? null) : null;
  const event = readHookEvent(payload, agent);
  if (event?.moment === 'other' || (event?.moment === 'before' && !event.call?.command)) return;
  const cwd = event?.cwd && existsSync(event.cwd) ? event.cwd : process.cwd();
  const reader = profileNamed(event?.agent ?? null)?.hooks;
  const { projectVariable, ownSettings, transcriptOf, lateAdvice } = reader ?? {};
  const transcript = event?.session ? transcriptOf?.(event.session, env) : undefined;
  // A subagent's subagent names no session, only its parent. The session's transcript will have its steps.
  if (event?.subagent && transcript && !existsSync(dirname(transcript))) return;
  const workspace = event?.workspace.filter((folder) => existsSync(folder)) ?? [];
  const project = (projectVariable && env[projectVariable]) || workspace[0] || null;
  const places = [...(event?.call ? placesOf(event.call, cwd) : []), ...workspace];
  const targets = findTargets({ project, cwd, places }, settings);
  const borrowed = agent !== null && agent !== event?.agent;
  const homes = targets.filter(({ visiting }) => !visiting).map(({ root }) => root);
  if (borrowed && [...homes, ...workspace].some((root) => ownSettings?.(root, env).some(holdsOurHooks))) return;

  const session = event?.session ?? null;
  const isRetold = args.includes('--warn') && lateAdvice?.with.includes(event?.call?.name ?? '');
  const warnings = isRetold ? targets.flatMap(({ spool }) => takeWarnings(spool, session)) : [];
  for (const target of isRetold ? [] : targets) {
    try {
      const { root, spool, visiting } = target;
      // Of two worktrees that share a spool, the first is where the session's branch is.
      const { git } = targets.find((other) => other.spool.folder === spool.folder) ?? target;
      const head = git ? readHead(git, timeLeft) : { sha: null, branch: null };
      const snapshot = snapshotFor(event, target, timeLeft);
      const envelope = { at, agent, root, cwd, visiting, env: settings.carried, head, transcript, snapshot };
      const name = spoolEvent(spool, envelope, event ? payload : payload.slice(0, MAX_UNREAD_LENGTH));
      const mayStray = event?.moment === 'after' && (snapshot || !event.call?.command);
      if (settings.scopeWarn && mayStray && (target === targets[0] || workspace.length > 1)) {
        const warning = outputOf(process.execPath, ownCommand('drain', '--advise', name), root, timeLeft())?.trim();
        if (warning && lateAdvice?.after.includes(event.name ?? '')) keepWarning(spool, session, warning);
        else if (warning) warnings.push(warning);
      }
      if (settings.backgroundDrain) ensureDrainer(target);
    } catch {
      // One repository's full disk must not cost another its event.
    }
  }
  if (reader && warnings.length > 0)
    writeSync(1, `${JSON.stringify(reader.advice(warnings.join('\n'), event?.name ?? null))}\n`);
}

function snapshotFor(event: HookEvent | null, { git, spool }: Target, timeLeft: () => number): Snapshot | null {
  const command = event?.call?.command;
  if (!git || !command || !mayWrite(command)) return null;
  return takeSnapshot(git, {
    copies: spool.copies,
    locate: locateGit,
    git: (folder, args) => outputOf('git', ['--no-optional-locks', ...args], folder, timeLeft()),
    hasTime: () => timeLeft() > 0,
  });
}
