import { spawn } from 'node:child_process';

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: 'open', win32: 'explorer.exe' };

/** Only for a person at a terminal. Where it fails, the address has been printed anyway. */
export function openInBrowser(url: string): void {
  if (!process.stdout.isTTY || process.env.CI || process.env.SSH_CONNECTION) return;
  spawn(OPENERS[process.platform] ?? 'xdg-open', [url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref();
}
