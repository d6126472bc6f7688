/** What the made-up evidence needs from the demo's repository. */
export interface Stage {
  /** A time in UTC, such as `at(2, '14:30')`. */
  at(daysAgo: number, clock: string): string;
  /** Commits the files, and returns the commit's id. */
  commit(message: string, time: string, files: Record<string, string>): Promise<string>;
}
