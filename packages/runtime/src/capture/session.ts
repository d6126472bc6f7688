import { isAbsolute, resolve } from 'node:path';
import type { Journal } from '@throughline/agents/journal';
import { type Locate, type RecorderOptions, rootedAt } from '@throughline/agents/steps';
import { append } from '@throughline/core/append';
import type { Context } from '@throughline/core/ports';
import type { Draft } from '@throughline/core/records';
import { DEFAULT_TENANT, type Project } from '../project/index.ts';
import { OwnIds, recorderOptions, withoutRefutedGuesses } from '../recording/index.ts';
import { loadSettings } from '../settings/index.ts';
import { type Follower, follower } from './follower.ts';
import { realPath } from './place.ts';
import { sessionRecorder } from './session-recorder.ts';
import { checkSession, intentDrafts } from './session-scope.ts';
import type { Following } from './status.ts';

const DRAFTS_PER_APPEND = 1_000;
/** An interrupted turn sends no event, so a reply isn't held back for longer than this. */
const HOLD_MS = 30_000;
/** How long a session is followed after its last event. */
const LIFE_MS = { ended: 60_000, idle: 86_400_000, working: 86_400_000 };

/** A follower is good for as long as what it was set up with stays the same. */
export type Followers = Map<string, { basis: string; follow: Follower }>;

export interface SessionWork {
  project: Project;
  name: string;
  journal: Journal;
  followers: Followers;
  eager: boolean;
}

/** Stores what is new in one session. Returns null once there is no more need to follow it. */
export async function storeSession({
  project,
  name,
  journal,
  followers,
  eager,
}: SessionWork): Promise<Following | null> {
  const { known } = journal;
  const ctx = contextOf(project, journal);
  const options = await optionsFor({ ...project, context: ctx }, journal);
  const basis = JSON.stringify([
    options.declared.map(({ id }) => id),
    options.defaultBranch,
    known.roots,
    known.visiting,
    known.gaps.filter(({ to }) => to !== null),
  ]);
  const kept = followers.get(name);
  const follow = kept?.basis === basis ? kept.follow : follower(options, basis);
  // A follower that fails part of the way has read past what is stored.
  followers.delete(name);

  let batch: Draft[] = await intentDrafts(ctx, journal);
  const ownIds = new OwnIds(ctx.store);
  const flush = async (): Promise<void> => {
    await append(ctx, await withoutRefutedGuesses(ctx.store, await ownIds.settle(batch)));
    batch = [];
  };
  const emit = async (drafts: Draft[]): Promise<void> => {
    for (const draft of drafts) batch.push(draft);
    if (batch.length >= DRAFTS_PER_APPEND) await flush();
  };
  const releaseAt = known.lastAt + HOLD_MS;
  const reading = await follow(journal, eager || releaseAt <= Date.now(), emit);
  const alone = sessionRecorder(options);
  const unjoined = journal.recordUnjoined(
    { drafts: (step) => alone.drafts(journal, step), skip: (step) => alone.skip(journal, step) },
    { readable: reading.readable, eager },
  );
  await emit(unjoined.drafts);
  await flush();
  journal.noteIntentsStored();

  const endsAt = known.lastAt + LIFE_MS[known.state];
  const isOver = endsAt <= Date.now();
  // An agent that is killed never reports its end.
  if (known.state === 'ended' || isOver) await checkSession(ctx, known.session);
  if (isOver) return null;
  followers.set(name, { basis, follow });
  return {
    sizes: reading.sizes,
    dueAt: Math.min(endsAt, unjoined.dueAt, reading.holding ? releaseAt : Infinity),
    holding: reading.holding || unjoined.holding,
    state: known.state,
  };
}

/** The agent's own tenant and repository. Lineage is on unless the agent, or the committed settings, turn it off. */
function contextOf(project: Project, { known: { settings } }: Journal): Context {
  const { COT_TENANT, COT_REPOSITORY } = settings.at(-1)?.env ?? {};
  const { tenant, repository, lineageEnabled } = loadSettings(project.root, { COT_TENANT, COT_REPOSITORY });
  const ctx = project.contextFor(tenant ?? DEFAULT_TENANT, repository ?? project.context.repository);
  return lineageEnabled === ctx.rules.lineageEnabled ? ctx : { ...ctx, rules: { ...ctx.rules, lineageEnabled } };
}

async function optionsFor(project: Project, { known: { roots } }: Journal): Promise<RecorderOptions> {
  const options = await recorderOptions(project);
  // A worktree may have been removed since the session worked in it.
  const inSession = rootedAt(roots);
  const removed = rootedAt(roots.filter((root) => options.locate(`${root}/-`, null) !== '-'));
  const locate: Locate = (path, cwd) => {
    const whole = isAbsolute(cwd ?? path) ? resolve(cwd ?? '', path) : null;
    const found = removed(path, cwd) ?? options.locate(path, cwd);
    // The agent may know the repository through a link.
    return found ?? (whole && !path.startsWith('~') ? inSession(realPath(whole), null) : null);
  };
  return { ...options, locate };
}
