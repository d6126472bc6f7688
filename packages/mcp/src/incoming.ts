import type { RequestId } from '@modelcontextprotocol/sdk/types.js';

/** With its line end. At a longer one, the SDK's transport closes and says nothing. */
export const MAX_MESSAGE_BYTES = 10 * 2 ** 20;

/** How much is kept of each end of a message that is too long. Clients write the id before `params`, or after. */
const EDGE_BYTES = 512;
const SCALAR = String.raw`-?\d+|"(?:[^"\\]|\\.)*"`;
const MEMBER = String.raw`\s*"\w+"\s*:\s*(?:${SCALAR})\s*`;
const ID = String.raw`\s*"id"\s*:\s*(${SCALAR})\s*`;
const ID_FIRST = new RegExp(String.raw`^\s*\{(?:${MEMBER},)*${ID},`);
const ID_LAST = new RegExp(String.raw`,${ID}(?:,${MEMBER})*\}\s*$`);

/** The input, a whole line at a time. One that is too long is skipped without being held, and reported. */
export async function* boundedLines(
  input: AsyncIterable<Buffer>,
  onTooLong: (id: RequestId | null, bytes: number) => void,
): AsyncGenerator<Buffer> {
  let parts: Buffer[] = [];
  let bytes = 0;
  for await (let rest of input) {
    while (rest.length > 0) {
      const end = rest.indexOf('\n') + 1;
      const part = rest.subarray(0, end || rest.length);
      rest = rest.subarray(part.length);
      parts.push(part);
      bytes += part.length;
      if (bytes > MAX_MESSAGE_BYTES) parts = edgesOf(Buffer.concat(parts));
      if (end === 0) continue;
      if (bytes > MAX_MESSAGE_BYTES) onTooLong(idIn(Buffer.concat(parts).toString()), bytes);
      else yield Buffer.concat(parts);
      parts = [];
      bytes = 0;
    }
  }
}

function edgesOf(line: Buffer): Buffer[] {
  return [line.subarray(0, EDGE_BYTES), line.subarray(-EDGE_BYTES)];
}

function idIn(edges: string): RequestId | null {
  try {
    return JSON.parse((ID_FIRST.exec(edges) ?? ID_LAST.exec(edges))?.[1] ?? 'null');
  } catch {
    return null;
  }
}
