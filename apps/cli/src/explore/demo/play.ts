import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { derivedId } from '@throughline/core/records';
import { git } from '@throughline/repository/git';
import type { Action, Agent, PlayedSession, Scene, Turn } from './script.ts';
import { claudeTranscript } from './transcripts/claude.ts';
import { codexTranscript } from './transcripts/codex.ts';
import { geminiTranscript } from './transcripts/gemini.ts';

const TRANSCRIPTS: Record<Agent, (session: PlayedSession) => object[]> = {
  claude: claudeTranscript,
  codex: codexTranscript,
  gemini: geminiTranscript,
};
const DAY = 86_400_000;

/** Starts a git repository at `root`. Each call of the result plays further scenes in it. */
export async function openStage(
  root: string,
  transcripts: string,
): Promise<(scenes: readonly Scene[]) => Promise<void>> {
  mkdirSync(root, { recursive: true });
  mkdirSync(transcripts, { recursive: true });
  await demoGit(root, ['init', '--quiet', '--initial-branch=main']);
  // An import credits prompts to the repository's git user, who would otherwise be whoever runs the demo.
  await demoGit(root, ['config', 'user.name', 'Demo']);
  let played = 0;
  return async (scenes) => {
    for (const scene of scenes) await play(scene, played++, root, transcripts);
  };
}

/** Plays a scene, and writes its agent's transcript as the client would. */
async function play(scene: Scene, number: number, root: string, transcripts: string): Promise<void> {
  const today = Math.floor(Date.now() / DAY) * DAY;
  if (scene.branch) await demoGit(root, ['checkout', '--quiet', '-B', scene.branch]);
  let time = today - scene.daysAgo * DAY + (9 * 60 + number * 37) * 60_000;
  const later = (seconds: number): string => {
    time += seconds * 1_000;
    return new Date(time).toISOString();
  };
  if ('byHand' in scene) for (const action of scene.byHand) perform(root, action);
  else {
    const session = {
      ...playSession(derivedId('demo', number), root, scene.turns, later),
      branch: scene.branch ?? 'main',
    };
    const lines = TRANSCRIPTS[scene.agent](session).map((line) => `${JSON.stringify(line)}\n`);
    writeFileSync(join(transcripts, `${session.id}.jsonl`), lines.join(''));
  }
  await demoGit(root, ['add', '--all']);
  await demoGit(root, ['commit', '--quiet', '--message', scene.commit], later(240));
}

function playSession(
  id: string,
  root: string,
  turns: readonly Turn[],
  later: (seconds: number) => string,
): Omit<PlayedSession, 'branch'> {
  let count = 0;
  const nextId = (): string => derivedId(id, 'part', count++);
  return {
    id,
    root,
    turns: turns.map(({ prompt, replies }) => ({
      id: nextId(),
      at: later(150),
      prompt,
      replies: replies.map(({ does = [], ...words }) => {
        const tokens = Math.round(JSON.stringify([words, does]).length / 3.6);
        const at = later(2 + tokens / 45);
        return {
          ...words,
          id: nextId(),
          at,
          tokens,
          calls: does.map((action) => ({ id: nextId(), at: later(1), action, ...perform(root, action) })),
        };
      }),
    })),
  };
}

function perform(root: string, action: Action): { path: string; before: string; after: string } {
  const name =
    'read' in action ? action.read : 'write' in action ? action.write : 'edit' in action ? action.edit : null;
  if (name === null) return { path: root, before: '', after: '' };
  const path = join(root, name);
  const before = existsSync(path) ? readFileSync(path, 'utf8') : '';
  if ('edit' in action && !before.includes(action.from))
    throw new Error(`The demo edits text that ${name} doesn't hold.`);
  const after =
    'write' in action ? action.text : 'edit' in action ? before.replace(action.from, () => action.to) : before;
  mkdirSync(dirname(path), { recursive: true });
  if (after !== before) writeFileSync(path, after);
  return { path, before, after };
}

/** Git without the user's own settings, whose hooks or signing would get in the way. */
export function demoGit(root: string, args: string[], date: string = new Date().toISOString()): Promise<string> {
  const env: Record<string, string> = {
    GIT_CONFIG_GLOBAL: join(root, '.git', 'no-settings'),
    GIT_CONFIG_NOSYSTEM: '1',
  };
  for (const role of ['AUTHOR', 'COMMITTER']) {
    Object.assign(env, {
      [`GIT_${role}_NAME`]: 'Demo',
      [`GIT_${role}_EMAIL`]: 'demo@example.invalid',
      [`GIT_${role}_DATE`]: date,
    });
  }
  return git(root, args, { env });
}
