import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Machine, portableCommand } from '@throughline/agents/install';
import { removeFile, type Spool, UNFINISHED, writePrivately } from '@throughline/agents/spool';
import { messageOf } from '@throughline/core/errors';

/** Runs the command that the settings hold, as an agent would, into a spool of its own. */
export function hookAnswers({ root, env, platform }: Machine): boolean {
  const folder = mkdtempSync(join(tmpdir(), 'throughline-doctor-'));
  try {
    spawnSync(portableCommand('doctor', 'project'), {
      shell: platform === 'win32' ? 'powershell.exe' : true,
      cwd: root,
      input: JSON.stringify({ hook_event_name: 'SessionStart', session_id: 'doctor', cwd: root }),
      env: { ...env, COT_ENABLED: 'true', COT_FALLBACK_DIR: folder, COT_BACKGROUND_DRAIN: 'false' },
      timeout: 20_000,
    });
    return readdirSync(folder).length > 0;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Why the spool can't be written, or null where it can. */
export function spoolFault(spool: Spool): string | null {
  const file = join(spool.events, `doctor${UNFINISHED}`);
  try {
    writePrivately(file, 'doctor');
    removeFile(file);
    return null;
  } catch (error) {
    return messageOf(error);
  }
}
