import { isJsonObject, type JsonObject } from '@throughline/core/records';

const MAX_RESTARTS = 16;

export function parseRecord(text: string): JsonObject | null {
  try {
    const value: unknown = JSON.parse(text);
    return isJsonObject(value) ? value : null;
  } catch {
    return null;
  }
}

/** The records in a line that isn't one JSON object: clients glue two together, or one onto a cut-off one. */
export function salvageRecords(line: string): { records: JsonObject[]; whole: boolean } {
  const records: JsonObject[] = [];
  let start = line.indexOf('{');
  let whole = start >= 0 && line.slice(0, start).trim() === '';
  for (let restarts = 0; start >= 0 && restarts < MAX_RESTARTS; ) {
    const end = objectEnd(line, start);
    const record = end > 0 ? parseRecord(line.slice(start, end)) : null;
    if (record) {
      records.push(record);
      start = line.indexOf('{', end);
      whole &&= line.slice(end, start < 0 ? undefined : start).trim() === '';
    } else {
      whole = false;
      restarts++;
      start = nextRecordStart(line, start + 1);
    }
  }
  return { records, whole };
}

/** Only keys that open a whole record count, or a part of the broken one would be taken for a record. */
function nextRecordStart(line: string, from: number): number {
  const opening = /\{"(?:parentUuid":|timestamp":|id":"[^"]{1,80}","timestamp":)/g;
  opening.lastIndex = from;
  return opening.exec(line)?.index ?? -1;
}

function objectEnd(line: string, start: number): number {
  let depth = 0;
  let inString = false;
  for (let at = start; at < line.length; at++) {
    const character = line[at];
    if (inString) {
      if (character === '\\') at++;
      else if (character === '"') inString = false;
    } else if (character === '"') inString = true;
    else if (character === '{') depth++;
    else if (character === '}' && --depth === 0) return at + 1;
  }
  return -1;
}
