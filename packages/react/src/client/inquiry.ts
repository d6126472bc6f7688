import type { AnyVariables, CombinedError, TypedDocumentNode } from 'urql';
import type { Connection } from './connection.ts';
import { difference } from './difference.ts';
import { mayPass, silence } from './failure.ts';
import { type Cause, Pace } from './pace.ts';
import { Store } from './store.ts';
import type { Updates } from './updates.ts';

const GIVE_UP_MS = 120_000;
const REMEMBERED = 60;

export interface Following {
  /**
   * What becomes of an answer when the records change. By default new figures are shown, and anything else is offered.
   * `live`: all is shown, for what can't move the reader. `start`: it only chose what to open, so it stands.
   * `stream`: a subscription brings what is new, so only removals count.
   */
  follow?: 'live' | 'start' | 'stream';
  /** For a query that reads the checkout, of which no pulse tells: how often to look again. */
  pollMs?: number;
}

export interface Question<Data> extends Following {
  key: number;
  query: TypedDocumentNode<Data, AnyVariables>;
  variables: AnyVariables;
  /** For a paged query, the `$after` of the page that follows a response. */
  next?: (data: Data) => string | null;
}

export interface Findings<Data> {
  /** One for each page. */
  responses: Data[];
  error: CombinedError | undefined;
  loading: boolean;
}

/** One query for as long as it is on show. It outlasts an outage, and keeps up with the records. */
export class Inquiry<Data> {
  readonly state: Store<Findings<Data>>;
  readonly #connection: Connection;
  readonly #updates: Updates;
  readonly #question: Question<Data>;
  readonly #pace = new Pace();
  #pages: number;
  #version = 0;
  /** What the reader is waiting for, and has not had. It is asked for again when the server is back. */
  #owed: (() => void) | null = null;
  #offered = false;
  #busy: AbortController | null = null;

  constructor(connection: Connection, updates: Updates, question: Question<Data>) {
    this.#connection = connection;
    this.#updates = updates;
    this.#question = question;
    const last = connection.recent.get(question.key);
    this.#pages = last?.responses.length ?? 1;
    const responses = last?.version === connection.versions.changed ? (last.responses as Data[]) : [];
    this.state = new Store<Findings<Data>>({ responses, error: undefined, loading: true }, () => {
      const stop = connection.onBeat((recovered) => this.#onBeat(recovered));
      this.reload();
      return () => {
        stop();
        this.#giveUp();
        updates.withdraw(this.reload);
      };
    });
  }

  /** Loads as many pages as are on show, which stay until then. */
  readonly reload = (): void => {
    this.#owed = this.reload;
    this.#offered = false;
    this.#updates.withdraw(this.reload);
    this.state.set({ error: undefined, loading: true });
    void this.#load([], this.#pages, 'reader');
  };

  readonly more = (): void => {
    const { responses } = this.state.get();
    this.#owed = this.more;
    this.state.set({ error: undefined, loading: true });
    void this.#load(responses, responses.length + 1, 'reader');
  };

  #giveUp(): void {
    this.#busy?.abort();
    this.#busy = null;
  }

  #latest(): number {
    return this.#connection.versions[this.#question.follow === 'stream' ? 'removed' : 'changed'];
  }

  #onBeat(recovered: boolean): void {
    const { follow, pollMs } = this.#question;
    if (recovered) {
      this.#giveUp();
      this.#owed?.();
    }
    if (this.#busy) return;
    const now = Date.now();
    const { responses } = this.state.get();
    if (this.#owed) {
      if (this.#pace.allows(now)) void this.#load(this.#owed === this.more ? responses : [], this.#pages, 'retry');
      return;
    }
    // An answer that is known to be out of date is not asked for again until the reader wants it.
    if (this.#offered || (follow === 'start' && !this.#updates.idle)) return;
    if (this.#version !== this.#latest() && this.#pace.allows(now)) void this.#load([], this.#pages, 'change');
    else if (pollMs && this.#pace.allows(now, pollMs)) void this.#load([], this.#pages, 'poll');
  }

  async #load(held: Data[], pages: number, cause: Cause): Promise<void> {
    const { key, follow } = this.#question;
    this.#giveUp();
    const busy = new AbortController();
    this.#busy = busy;
    this.#pages = pages;
    const [started, version, changed] = [Date.now(), this.#latest(), this.#connection.versions.changed];
    const { responses, error } = await this.#fetch(held, pages, busy);
    if (this.#busy !== busy) return;
    this.#busy = null;
    this.#pace.asked(started, Date.now(), cause);

    const wanted = this.#owed !== null;
    if (error && mayPass(error)) return this.state.set(wanted ? { error, loading: false } : {});
    this.#owed = null;
    if (held.length === 0) this.#version = version;
    const before = this.state.get().responses;
    const found = difference(before, responses);
    const quiet = found === 'none' || (found === 'figures' && follow !== 'stream');
    if (!wanted && !quiet && follow !== 'live' && !this.#updates.idle && before.length > 0) {
      this.#offered = true;
      return this.#updates.offer(this.reload);
    }
    this.#pages = Math.max(1, responses.length);
    this.state.set({ responses: found === 'none' ? before : responses, error, loading: false });

    const { recent } = this.#connection;
    recent.delete(key);
    if (!error) recent.set(key, { version: held.length === 0 ? changed : -1, responses: this.state.get().responses });
    for (const oldest of recent.keys()) if (recent.size > REMEMBERED) recent.delete(oldest);
  }

  async #fetch(held: Data[], pages: number, busy: AbortController): Promise<Omit<Findings<Data>, 'loading'>> {
    const { query, variables, next } = this.#question;
    const responses = [...held];
    while (responses.length < pages) {
      const last = responses.at(-1);
      const after = last === undefined ? null : next?.(last);
      if (last !== undefined && !after) break;
      const { data, error } = await new Promise<{ data?: Data; error?: CombinedError }>((resolve) => {
        const timer = setTimeout(() => {
          resolve({ error: silence('The server took more than two minutes over this.') });
          busy.abort();
        }, GIVE_UP_MS);
        busy.signal.addEventListener('abort', () => clearTimeout(timer));
        void this.#connection.ask(query, next ? { ...variables, after } : variables, busy.signal).then((reply) => {
          clearTimeout(timer);
          if (!busy.signal.aborted) resolve(reply);
        });
      });
      if (!data) return { responses, error: error ?? silence('The server gave an empty answer.') };
      responses.push(data);
    }
    return { responses, error: undefined };
  }
}
