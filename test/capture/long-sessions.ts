import { createHash } from 'node:crypto';
import { appendFileSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Copilot } from '../import/copilot-cli.ts';
import { Pi } from '../import/pi.ts';
import { Codex, Gemini, PATCHED, patch } from '../import/transcripts.ts';

const STEPS_PER_TURN = 50;
const STEPS_PER_GOAL = 500;

/** As random as a provider's. */
export const idOf = (name) => createHash('sha256').update(name).digest('hex').slice(0, 24);

/** How each agent but Claude Code opens a session, edits a file, closes a turn, and tells a hook of that. */
const AGENTS = {
  codex: {
    file: 'rollout-long.jsonl',
    open: (cwd) => new Codex({ id: idOf('session'), cwd }),
    edit: (session, id, path, line) =>
      session
        .think('It needs a new count.')
        .call(id, 'apply_patch', patch(`*** Update File: ${path}`, '@@', `+${line}`))
        .count(10)
        .output(id, PATCHED),
    close: (session, _, words) => session.say(words).count(10).event({ type: 'task_complete' }),
    stop: (cwd, path) => ({ hook_event_name: 'Stop', session_id: idOf('session'), cwd, transcript_path: path }),
  },
  gemini: {
    file: 'chats/session-long.jsonl',
    open: (cwd) => new Gemini({ sessionId: 'long', directories: [cwd] }),
    edit: (session, id, file_path, new_string) =>
      session.reply(idOf(id), '', [{ id, name: 'replace', args: { file_path, old_string: 'x', new_string } }]),
    close: (session, id, words) => session.reply(id, words),
    stop: (cwd, transcript_path) => ({ hook_event_name: 'AfterAgent', session_id: 'long', cwd, transcript_path }),
  },
  copilot: {
    file: 'events.jsonl',
    open: (cwd) => new Copilot({ sessionId: idOf('session'), cwd, branch: 'counting' }),
    edit: (session, id, path, new_str) => session.call(id, 'edit', { path, old_str: 'x', new_str }),
    close: (session, _, words) => session.reply(words).event('assistant.turn_end'),
    stop: (cwd, transcriptPath) => ({
      timestamp: Date.now(),
      stopReason: 'end_turn',
      sessionId: idOf('session'),
      cwd,
      transcriptPath,
    }),
  },
  pi: {
    file: 'long.jsonl',
    open: (cwd) => new Pi({ id: 'long', cwd }),
    edit: (session, id, path, newText) => session.call(id, 'edit', { path, edits: [{ oldText: 'x', newText }] }),
    close: (session, _, words) => session.reply([words]),
    stop: (cwd, transcript) => ({ plugin: 'pi', moment: 'turn-end', session: 'long', cwd, transcript }),
  },
};

export const OTHER_AGENTS = Object.keys(AGENTS);

/** A session in which each step edits a file, but for each turn's last. `hook` is what tells a hook of it. */
export function sessionOf(box, agent) {
  const { file, open, edit, close, stop } = AGENTS[agent];
  const path = join(box.home, 'sessions', file);
  const writer = open(box.root);
  // Steps from before a plugin's first event are left to an import, so these lie an hour ahead.
  writer.second = Math.ceil((Date.now() - Date.parse(writer.tick())) / 1_000) + 3_600;
  mkdirSync(dirname(path), { recursive: true });
  let count = 0;
  return {
    path,
    writer,
    hook: { args: ['--agent', agent], payload: stop(box.root, path) },
    work(steps) {
      for (const end = count + steps; count < end; count++) {
        const [id, area] = [idOf(`step ${count}`), `area${Math.floor(count / STEPS_PER_GOAL)}`];
        const opening = count % STEPS_PER_GOAL === 0 ? 'Unrelated' : 'Keep going';
        if (count % STEPS_PER_TURN === 0) writer.user(`${opening}: raise the counts in ${area}`);
        if (count % STEPS_PER_TURN === STEPS_PER_TURN - 1) close(writer, id, `The counts in ${area} are raised.`);
        else edit(writer, id, join(box.root, `src/${area}/${count % 50}.ts`), `export const count = ${count};`);
      }
      appendFileSync(path, writer.text());
      writer.records = [];
    },
  };
}
