import { Store } from './store.ts';

/** The updates that one component holds back until its reader asks for them. */
export class Updates {
  readonly state = new Store({ offered: false });
  readonly #offers = new Set<() => void>();
  #idlers: number;

  /** With `atOnce`, nothing is ever held back. */
  constructor(atOnce: boolean) {
    this.#idlers = Number(atOnce);
  }

  /** Nothing is on show that an update could move. */
  get idle(): boolean {
    return this.#idlers > 0;
  }

  /** Lets updates through until the returned function is called. */
  letThrough(): () => void {
    this.#idlers++;
    this.accept();
    return () => void this.#idlers--;
  }

  offer(update: () => void): void {
    this.#offers.add(update);
    this.state.set({ offered: true });
  }

  withdraw(update: () => void): void {
    this.#offers.delete(update);
    this.state.set({ offered: this.#offers.size > 0 });
  }

  readonly accept = (): void => {
    for (const update of [...this.#offers]) update();
  };
}
