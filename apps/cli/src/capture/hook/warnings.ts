import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFile, type Spool, writePrivately } from '@throughline/agents/spool';

const endingOf = (session: string | null): string => `.${session?.replace(/\W/g, '-').slice(0, 100)}.txt`;

export function keepWarning(spool: Spool, session: string | null, warning: string): void {
  writePrivately(join(spool.warnings, `${Date.now()}-${process.pid}${endingOf(session)}`), warning);
}

/** The session's kept warnings, each given once. */
export function takeWarnings({ warnings: folder }: Spool, session: string | null): string[] {
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith(endingOf(session))) : [];
  return names.map((name) => {
    const warning = readFileSync(join(folder, name), 'utf8');
    removeFile(join(folder, name));
    return warning;
  });
}
