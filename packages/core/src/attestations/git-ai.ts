import { isJsonObject, type JsonObject } from '../records/index.ts';
import { type Claim, type ClaimedSpan, known, webAddress } from './attestation.ts';

// A note of the Git AI Standard 3 lists files, each with indented lines of a key and its line numbers in that commit.
// After a line of `---` comes JSON that says whose each key is.

const DIVIDER = /^---$/m;
const ENTRY = /^ {2}(\S+) (\d[\d,-]*)$/;
const PERSON = /^(?:h_[\da-f]+|human)$/;
const SESSION = /^(?:s_[\da-f]{14}|[\da-f]{16}|[\da-f]{7})$/;

/** What a commit's note says of one file. A note that can't be read, or is of another major version, says nothing. */
export function spansInNote(written: string, path: string): ClaimedSpan[] {
  const note = written.replaceAll('\r\n', '\n');
  const divider = note.search(DIVIDER);
  const listing = `\n${note.slice(0, Math.max(0, divider)).normalize('NFC')}`;
  const entries = [path, `"${path}"`].flatMap((name) =>
    listing
      .split(`\n${name}\n`)
      .slice(1)
      .flatMap((rest) => /^(?: {2}.*\n)*/.exec(rest)?.[0].split('\n') ?? []),
  );
  const metadata = entries.length > 0 ? parsed(note.slice(divider + 3)) : {};
  if (!String(metadata.schema_version).startsWith('authorship/3.')) return [];
  return entries.flatMap((entry) => {
    const [, key, numbers = ''] = ENTRY.exec(entry.trimEnd()) ?? [];
    const claim = key ? claimOf(key.split('::', 1)[0] as string, metadata) : null;
    if (!claim) return [];
    return numbers.split(',').map((range) => {
      const [startLine = 0, endLine = startLine] = range.split('-').map(Number);
      return { startLine, endLine, claim };
    });
  });
}

function parsed(text: string): JsonObject {
  try {
    return objectOf(JSON.parse(text));
  } catch {
    return {};
  }
}

function objectOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

function claimOf(key: string, metadata: JsonObject): Claim {
  if (PERSON.test(key)) return 'person';
  const session = objectOf(objectOf(key.startsWith('s_') ? metadata.sessions : metadata.prompts)[key]);
  // A rebase may leave a key without its entry. Its form still says that an agent's session wrote the lines.
  if (!session.agent_id && !SESSION.test(key)) return null;
  const { tool, id, model } = objectOf(session.agent_id);
  return {
    source: 'git_ai',
    agent: known(tool),
    model: known(model),
    sessionId: known(id),
    person: known(String(session.human_author ?? '').replace(/(?<=\S)\s+<.*/, '')),
    url: webAddress(session.messages_url),
    mixed: false,
  };
}
