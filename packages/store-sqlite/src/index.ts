import type { Backend } from '@throughline/core/ports';

export interface SqliteOptions {
  folder: string;
}

export async function openSqlite(options: SqliteOptions): Promise<Backend> {
  throw new Error(`No store can be opened in ${options.folder} yet.`);
}
