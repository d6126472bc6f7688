import { messageOf, ThroughlineError } from '@throughline/core/errors';

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isBusy(error: unknown): boolean {
  return /^SQLITE_(BUSY|PROTOCOL)/.test(codeOf(error));
}

export function damaged(file: string, detail: string, cause?: unknown): ThroughlineError {
  return new ThroughlineError(
    'STORE_DAMAGED',
    `The store ${file} is damaged (${detail}). It was left as it is. Restore it from a backup, or move it aside and import again.`,
    { cause },
  );
}

/** Puts what SQLite or the file system reported into words that name the cure. Other errors pass through. */
export function explained(error: unknown, file: string): unknown {
  const code = codeOf(error);
  const unavailable = (message: string): ThroughlineError =>
    new ThroughlineError('STORE_UNAVAILABLE', message, { cause: error });

  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code) || error instanceof SyntaxError)
    return damaged(file, error instanceof SyntaxError ? 'a row is not JSON' : messageOf(error), error);
  if (code === 'SQLITE_ERROR' && /^no such (table|index|column)|malformed JSON/.test(messageOf(error)))
    return damaged(file, messageOf(error), error);
  if (isBusy(error)) return unavailable(`Another process is keeping ${file} locked. Let it finish, and try again.`);
  if (/^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT)/.test(code)) {
    return unavailable(
      `The disk that holds ${file} is full or failing (${messageOf(error)}). Free some space, and try again.`,
    );
  }
  if (/^(SQLITE_(CANTOPEN|READONLY|PERM)|EACCES|EPERM|EROFS|ENOTDIR|EEXIST)/.test(code)) {
    return unavailable(
      `The store ${file} can't be written (${messageOf(error)}). Check its folder and permissions, or set COT_DATA_DIR to another folder.`,
    );
  }
  return error;
}
