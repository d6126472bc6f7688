import { createInterface } from 'node:readline/promises';

export function canAsk(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}

/** A yes-or-no question, for a terminal only. Closing the input is a no. */
export async function confirm(question: string, byDefault: boolean): Promise<boolean> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const closed = new Promise<string>((resolve) => terminal.once('close', () => resolve('no')));
  const answer = (
    await Promise.race([terminal.question(`${question} ${byDefault ? '[Y/n]' : '[y/N]'} `).catch(() => 'no'), closed])
  ).trim();
  terminal.close();
  return answer === '' ? byDefault : /^y(es)?$/i.test(answer);
}
