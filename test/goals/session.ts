import { append } from '@throughline/core/append';
import { catchUp } from '@throughline/core/indexing';
import { findAll } from '@throughline/core/ports';
import { revision, trace } from '../lineage/records.ts';

/** The records of a session, a minute for each step. Each turn is named, and its name is its id. */
export class Session {
  drafts = [];
  #count = 0;
  #last = null;

  constructor(id, minute = 0, branch = 'main') {
    Object.assign(this, { id, minute, branch });
  }

  ask(turn, prompt, more = {}) {
    Object.assign(this, { turn, asked: turn, cited: more.cited, next: { id: turn, prompt, ...more } });
    return this;
  }

  /** A bare "yes", which opens no turn. */
  agree(prompt) {
    this.asked = `${this.id}-${this.#count}`;
    this.next = { id: this.asked, prompt };
    return this;
  }

  wait(minutes) {
    this.minute += minutes;
    return this;
  }

  on(branch) {
    this.branch = branch;
    return this;
  }

  step(more = {}) {
    const { id = `${this.id}-${this.#count}`, ...opening } = this.next ?? {};
    const task_id = this.branch === 'main' ? this.id : this.branch;
    const place = { task_id, session_id: this.id, turn_id: this.turn };
    const thread = {
      run: this.id,
      step_number: ++this.#count,
      parent_trace_id: this.#last,
      prompt_trace_id: this.asked,
    };
    this.drafts.push(trace(id, this.minute++, { ...place, ...thread, git_branch: this.branch, ...opening, ...more }));
    this.next = null;
    this.#last = id;
    return place;
  }

  say(text, more = {}) {
    this.step({ reasoning_text: text, reasoning_source: 'narration', ...more });
    return this;
  }

  call(call, more = {}) {
    this.step({ metadata: { calls: [{ outcome: 'succeeded', ...call }] }, ...more });
    return this;
  }

  edit(...paths) {
    const place = this.step({ files_actual: paths, metadata: { calls: [{ tool: 'Edit' }] } });
    const more = { ...place, cot_trace_id: this.#last, ...(this.cited && { cited: this.cited }) };
    for (const path of paths) this.drafts.push(revision(`${this.#last}:${path}`, path, this.minute - 1, more));
    return this;
  }

  commit(subject, sha = null) {
    return this.call({ tool: 'Bash', command: 'git commit -m …' }, { commits: [{ sha, subject }] });
  }
}

/** Stores the sessions, and returns all goals in the order they began. */
export async function goalsOf(ctx, ...sessions) {
  await append(
    ctx,
    sessions.flatMap(({ drafts }) => drafts),
  );
  await catchUp(ctx);
  return (await findAll(ctx.store, { from: 'goal' })).sort((a, b) => a.started_at.localeCompare(b.started_at));
}

export const OPTIONS = `The printer refuses a ticket run of more than 500 pages, and the evening sailing has 900 passengers.

A. Leave out the passengers who chose a phone ticket.
B. Send the ticket run to the printer in parts of 500 pages.

B loses nothing and needs no setting. Which do you want?`;

export const PLAN = `# Plan: Refund cancelled sailings

## Context
Passengers of a cancelled sailing are refunded by hand.

## Steps
Add src/refund.ts, and call it when a sailing is cancelled.`;

/** A request, a choice, the work, and a branch that is made only to commit it. */
export function printing(id = 's1', minute = 0) {
  return new Session(id, minute)
    .ask('asked', 'printing the evening tickets fails with "job too large"')
    .say(OPTIONS)
    .ask('chose', "let's go for B, in parts")
    .edit('src/print.ts', 'src/print.test.ts')
    .say('Done: the ticket run goes to the printer in parts of 500 pages.')
    .ask('shipped', 'ok, can you commit and open a PR?')
    .call({ tool: 'Bash', command: 'git checkout -b fix/ticket-parts' })
    .on('fix/ticket-parts')
    .commit('Print long ticket runs in parts', 'abc1234')
    .say('Committed and pushed.');
}
