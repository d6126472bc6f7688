import { hash } from 'node:crypto';

export function sha256(text: string): string {
  return hash('sha256', text, 'hex');
}

/** A version 8 UUID that depends only on its parts, so every reading of one source gives one id. */
export function derivedId(...parts: (string | number | null)[]): string {
  const hex = sha256(JSON.stringify(parts));
  const variant = '89ab'[Number.parseInt(hex.charAt(16), 16) & 3];
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-${variant}${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** The id of a file, or with a key of a requirement or section in it. */
export function artifactId(path: string, key: string | null = null): string {
  return derivedId('artifact', path, key);
}

/** The id of the request that opened a turn. */
export function requestId(turnId: string): string {
  return derivedId('request', turnId);
}

/** The id of the plan or proposal that a step holds. */
export function proposalId(traceId: string): string {
  return derivedId('proposal', traceId);
}

export function linkId(parentId: string, childId: string): string {
  return derivedId('link', parentId, childId);
}

/** The id of a checkout's document or file record. */
export function scannedId(checkout: string, path: string): string {
  return derivedId('scanned', checkout, path);
}
