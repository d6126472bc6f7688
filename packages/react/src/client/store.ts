/** A value that React can watch. `onWatched` runs when the first listener comes, and what it returns when the last goes. */
export class Store<State extends object> {
  #state: State;
  readonly #listeners = new Set<() => void>();
  readonly #onWatched: (() => () => void) | undefined;
  #onLeft: (() => void) | undefined;

  constructor(state: State, onWatched?: () => () => void) {
    this.#state = state;
    this.#onWatched = onWatched;
  }

  readonly get = (): State => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    if (this.#listeners.size === 1) this.#onLeft = this.#onWatched?.();
    return () => {
      if (this.#listeners.delete(listener) && this.#listeners.size === 0) this.#onLeft?.();
    };
  };

  set(changes: Partial<State>): void {
    if (Object.entries(changes).every(([name, value]) => this.#state[name as keyof State] === value)) return;
    this.#state = { ...this.#state, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }
}
