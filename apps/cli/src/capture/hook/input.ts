import { fstatSync, readSync } from 'node:fs';

export const MAX_INPUT_BYTES = 16_000_000;
/** Of input past the limit, enough is kept to tell what sent it. */
const KEPT_BYTES = 2_000;

interface PipeBinding {
  Pipe: new (type: number) => { open(fd: number): number };
}

/** Standard input, as far as it has come when it ends or the time is up. */
export async function readInput(timeLeft: () => number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  // What is past the limit is still read, or the agent's write would fail.
  const take = (chunk: Buffer): void => {
    if (size <= MAX_INPUT_BYTES) chunks.push(chunk);
    size += chunk.length;
  };
  const stats = fstatSync(0);
  if (stats.isFile() || (!stats.isCharacterDevice() && unblock())) poll(take, timeLeft);
  else await stream(take, timeLeft);
  const bytes = Buffer.concat(chunks, size > MAX_INPUT_BYTES ? KEPT_BYTES : size);
  // Windows PowerShell pipes text as UTF-16.
  return bytes.toString(bytes[0] === 0xff || bytes[1] === 0 ? 'utf16le' : 'utf8');
}

/**
 * A blocked read can't be given up, and `process.stdin` adds a fifth to the hook's time. Opening the pipe with
 * Node's own binding makes plain reads return at once. Where that binding is gone, the stream takes over.
 */
function unblock(): boolean {
  try {
    if (process.platform === 'win32') return false;
    process.noDeprecation = true;
    const { Pipe } = (process as unknown as { binding(name: string): PipeBinding }).binding('pipe_wrap');
    return new Pipe(0).open(0) === 0;
  } catch {
    return false;
  }
}

function poll(take: (chunk: Buffer) => void, timeLeft: () => number): void {
  const buffer = Buffer.allocUnsafe(262_144);
  // On a busy machine the time may be up with all of the input there, so only a wait or an excess ends the reading.
  for (let size = 0; size <= MAX_INPUT_BYTES || timeLeft() > 0; ) {
    try {
      const length = readSync(0, buffer);
      if (length === 0) return;
      take(Buffer.from(buffer.subarray(0, length)));
      size += length;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN' || timeLeft() <= 0) return;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.2);
    }
  }
}

function stream(take: (chunk: Buffer) => void, timeLeft: () => number): Promise<void> {
  return new Promise((resolve) => {
    setTimeout(resolve, timeLeft());
    process.stdin.on('data', take).on('end', resolve).on('error', resolve);
  });
}
