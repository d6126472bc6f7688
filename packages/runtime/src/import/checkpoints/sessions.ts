import { compareText } from '@throughline/core/text';
import type { TranscriptCopy } from '@throughline/repository/checkpoints';
import type { ObjectReader } from '@throughline/repository/git';

/** A transcript that this clone holds all of. */
export interface Copy extends TranscriptCopy {
  /** The same for the same content. */
  key: string;
  /** Of each chunk. */
  sizes: number[];
  size: number;
}

export interface Session {
  id: string;
  /** Oldest first, and subagents last. */
  copies: Copy[];
}

export function keyOf({ blobs }: TranscriptCopy): string {
  return blobs.join('+');
}

/** Gathers each session's distinct copies. The session that was saved first comes first, and so before its forks. */
export async function sessionsOf(
  copies: readonly Copy[],
  reader: ObjectReader,
  owners: Record<string, string>,
): Promise<Session[]> {
  const sessions = new Map<string, Map<string, Copy>>();
  const inCheckpoint = new Map<string, Set<string>>();
  function add(id: string, copy: Copy): void {
    const held = sessions.get(id) ?? new Map<string, Copy>();
    if (!held.has(copy.key)) sessions.set(id, held.set(copy.key, copy));
  }

  const own = copies.filter(({ subagent }) => !subagent);
  for (const copy of own.sort((a, b) => compareText(a.session?.savedAt ?? '', b.session?.savedAt ?? ''))) {
    const id = copy.session?.sessionId ?? copy.key;
    add(id, copy);
    inCheckpoint.set(copy.checkpoint, (inCheckpoint.get(copy.checkpoint) ?? new Set<string>()).add(id));
  }
  for (const copy of copies.filter(({ subagent }) => subagent)) {
    const beside = [...(inCheckpoint.get(copy.checkpoint) ?? [])];
    // Only the file itself says whose subagent it is.
    const owner = owners[copy.key] ?? firstNamed(await reader.read(copy.blobs[0] as string), beside);
    add(owner ?? copy.key, copy);
  }
  return [...sessions].map(([id, held]) => ({ id, copies: [...held.values()] }));
}

function firstNamed(content: Buffer, beside: readonly string[]): string | undefined {
  const named = /"(?:sessionId|parent_thread_id|parentID)":\s*"([^"]+)"/.exec(content.toString('utf8', 0, 2 ** 20));
  return named?.[1] ?? beside.find((id) => content.includes(id)) ?? (beside.length === 1 ? beside[0] : undefined);
}
