import type { AnyVariables, CombinedError, OperationResult, TypedDocumentNode } from 'urql';
import { mayPass, needsToken, silence } from './failure.ts';
import type { ResultOf } from './graphql.ts';
import { factsOf, GreetingQuery, PulseQuery, type ServerFacts } from './pulse.ts';
import { Store } from './store.ts';
import type { Transport } from './transport.ts';

const BEAT_MS = 2_000;
const LONGEST_RETRY_MS = 10_000;
const SILENT_MS = 8_000;
const GIVE_UP_MS = 30_000;
/** How long the lists of repositories and tenants stand. */
const FACTS_MS = 60_000;

export interface ConnectionState {
  /** Null until the server has answered, and once it has refused the token. */
  facts: ServerFacts | null;
  /** Why the server can't be used now. */
  error: CombinedError | undefined;
  /** When it last answered, while there is an error. */
  lostAt: number | null;
  /** Rises when nothing that was loaded may stay: the token was refused, or the ledger replaced. */
  epoch: number;
  /** How many subscriptions have broken, and are not yet known to work again. */
  brokenStreams: number;
}

/** Hears of each answered pulse: whether it ended an outage, and which steps have a fuller version. */
type BeatListener = (recovered: boolean, revisedSteps: string[]) => void;

export type Reply<Data> = Pick<OperationResult<Data>, 'data' | 'error'>;

/**
 * The one account of whether the server is there, and of whether its records have changed. It asks, where a stream would
 * be told: a stream can't show that it has gone quiet, and a browser allows a server only six of them.
 */
export class Connection {
  readonly transport: Transport;
  readonly state: Store<ConnectionState>;
  /** Each rises when records have changed in that way. */
  readonly versions = { changed: 0, removed: 0 };
  /** What inquiries have loaded, by their keys. */
  readonly recent = new Map<number, { version: number; responses: unknown[] }>();
  readonly #onBeat = new Set<BeatListener>();
  #mark: string | null = null;
  #greetedAt = 0;
  #heardAt: number | null = null;
  #failures = 0;
  #asking = false;
  #running = false;
  #cancel = (): void => {};

  constructor(transport: Transport, onUsed: (used: boolean) => void) {
    this.transport = transport;
    const state: ConnectionState = { facts: null, error: undefined, lostAt: null, epoch: 0, brokenStreams: 0 };
    this.state = new Store(state, () => {
      this.#running = true;
      onUsed(true);
      document.addEventListener('visibilitychange', this.check);
      this.check();
      return () => {
        this.#running = false;
        onUsed(false);
        document.removeEventListener('visibilitychange', this.check);
        this.#cancel();
      };
    });
  }

  onBeat(listener: BeatListener): () => void {
    this.#onBeat.add(listener);
    return () => void this.#onBeat.delete(listener);
  }

  /** Runs a query once. Once `signal` has aborted, it never settles. */
  ask<Data, Variables extends AnyVariables>(
    query: TypedDocumentNode<Data, Variables>,
    variables: NoInfer<Variables>,
    signal?: AbortSignal,
  ): Promise<Reply<Data>> {
    return new Promise((resolve) => {
      const stop = this.transport.send('query', query, variables, ({ data, error }) => {
        queueMicrotask(() => stop());
        if (error) this.report(error);
        resolve({ data: error ? undefined : data, error });
      });
      signal?.addEventListener('abort', stop);
    });
  }

  /** Takes note of any request's failure, which may be that of all. */
  report(error: CombinedError): void {
    if (needsToken(error)) this.#fail(error);
    else if (mayPass(error) && !this.#asking && !this.state.get().error) this.#rest(BEAT_MS / 10);
  }

  /** Asks the server now. */
  readonly check = (): void => {
    this.#cancel();
    if (!this.#running) return;
    const { facts, error } = this.state.get();
    // A tab that was opened in the background still loads.
    if (document.hidden && (facts || error)) return;
    const greets = !facts || error || Date.now() - this.#greetedAt > FACTS_MS;
    const silent = setTimeout(() => this.#fail(silence('The server is not answering.')), SILENT_MS);
    const giveUp = setTimeout(this.check, GIVE_UP_MS);
    const query = greets ? GreetingQuery : PulseQuery;
    const stop = this.transport.send<Beat, { after: string | null }>('query', query, { after: this.#mark }, (reply) => {
      if (reply.data && !reply.error) this.#hear(reply.data);
      else this.#fail(reply.error ?? silence('The server gave an empty answer.'));
      const failures = this.state.get().error ? ++this.#failures : 0;
      this.#rest(failures > 0 ? Math.min(LONGEST_RETRY_MS, 250 * 2 ** failures) : BEAT_MS);
    });
    this.#asking = true;
    this.#cancel = () => {
      this.#asking = false;
      clearTimeout(silent);
      clearTimeout(giveUp);
      stop();
    };
  };

  #rest(ms: number): void {
    this.#cancel();
    const timer = setTimeout(this.check, ms);
    this.#cancel = () => clearTimeout(timer);
  }

  #hear(beat: Beat): void {
    const before = this.state.get();
    const { mark, changed, removed, replaced, revisedSteps } = beat.server.pulse;
    this.#mark = mark;
    this.#heardAt = Date.now();
    this.#failures = 0;
    if (changed) this.versions.changed++;
    if (removed) this.versions.removed++;
    if (replaced) this.recent.clear();
    if (before.error) this.transport.startAfresh();

    let { facts } = before;
    if ('repositories' in beat) {
      this.#greetedAt = Date.now();
      if (JSON.stringify(factsOf(beat)) !== JSON.stringify(facts)) facts = factsOf(beat);
    }
    // A server that holds nothing of this repository is asked afresh each time, to notice the first push.
    if (replaced || !facts?.repositories.includes(facts.repository)) this.#greetedAt = 0;
    this.state.set({ facts, error: undefined, lostAt: null, epoch: before.epoch + Number(replaced) });
    for (const listener of [...this.#onBeat]) listener(before.error !== undefined, revisedSteps);
  }

  #fail(error: CombinedError): void {
    const { facts, epoch } = this.state.get();
    const refused = needsToken(error) || error.response?.status === 403;
    if (refused) {
      this.recent.clear();
      this.#mark = null;
      this.state.set({ error, facts: null, epoch: epoch + Number(facts !== null) });
    } else this.state.set({ error, lostAt: this.#heardAt });
  }
}

type Beat = ResultOf<typeof PulseQuery> | ResultOf<typeof GreetingQuery>;
