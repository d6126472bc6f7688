// Detection libraries guess by statistics, and each misreads UTF-16 without a mark, short files or damaged UTF-8.

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Tells UTF-16 by its byte order mark, or without one by the zero bytes beside ASCII. */
export function detectEncoding(bytes: Uint8Array): Encoding {
  const [a, b, c, d] = bytes;
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c && d === 0)) return 'utf-16le';
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && c === 0 && d)) return 'utf-16be';
  return 'utf-8';
}

/** A text file as people save it (UTF-8 or UTF-16 with or without a mark, or Windows-1252), with `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = detectEncoding(bytes);
  let text = new TextDecoder(encoding).decode(bytes);
  // Damaged UTF-8 still holds valid sequences. A file in a Windows code page holds none.
  const undecoded = encoding === 'utf-8' && text.includes('\uFFFD') && !Buffer.from(bytes).includes('\uFFFD');
  if (undecoded && !/[\u0080-\uFFFC]/.test(text)) text = fromWindows1252(bytes);
  return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}

// Node 20's decoder takes Windows-1252 for Latin-1, which lacks these.
const BYTES_80_TO_9F = '€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ';

function fromWindows1252(bytes: Uint8Array): string {
  return Buffer.from(bytes)
    .toString('latin1')
    .replace(/[\u0080-\u009f]/g, (byte) => BYTES_80_TO_9F.charAt(byte.charCodeAt(0) - 0x80));
}
