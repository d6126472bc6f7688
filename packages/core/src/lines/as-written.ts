import { addPlace, type Target } from './align.ts';
import { type Arrival, type Credit, creditLines, OLD_MS, type Revision } from './credit.ts';
import { bareLine, unpack } from './hash.ts';
import { MAX_LENGTH, type Piece, rewrap } from './rewrap.ts';

/** Explained lines that are read with their unexplained neighbours, since a bracket may belong to either. */
const MARGIN = 2;
/** How far around a line that is asked about, and how many lines of a whole file, are looked into. */
const FOCUS_REACH = 80;
const MAX_LINES = 20_000;

interface Reading {
  lines: readonly string[];
  target: Target;
  arrivals: readonly Arrival[];
  credits: (Credit | null)[];
  focus: readonly number[] | null;
}

/**
 * Credits lines whose own hash no edit holds: those that a formatter split or joined, and those with a secret.
 * It rebuilds the file as the edits wrote it, and lays the same `revisions` over that.
 */
export function creditAsWritten(file: Reading, revisions: readonly Revision[]): void {
  const { target, arrivals, credits } = file;
  const written = new Set<number>();
  for (const { keys, added } of revisions.map(({ fingerprints }) => unpack(fingerprints)))
    for (const [i, key] of keys.entries()) if (added[i]) written.add(key);
  const pieces = written.size > 0 ? piecesOf(file, written) : [];
  if (!pieces.some(({ key, first }) => written.has(key) && key !== target.keys[first])) return;

  const rebuilt: Target = { keys: [], weights: [], indices: [], places: new Map() };
  for (const { key, text, first } of pieces) addPlace(rebuilt, key, text, first);
  // A piece can't have been written after any part of it was committed.
  const earliest = ({ first, last }: Piece): Arrival =>
    arrivals.slice(first, last + 1).reduce((a, b) => (b.committed < a.committed ? b : a));
  const claims = creditLines(rebuilt, pieces.map(earliest), revisions);

  const inLine: number[][] = credits.map(() => []);
  for (const [i, { first, last }] of pieces.entries())
    for (let place = first; place <= last; place++) inLine[place]?.push(i);
  const masked: [number, Credit][] = [];
  for (const [place, all] of inLine.entries()) {
    const worded = all.filter((i) => rebuilt.weights[i] !== 0);
    const found = (worded.length > 0 ? worded : all).map((i) => claims[i] ?? null);
    if (credits[place] || found.length === 0 || !found.every((claim) => claim !== null)) continue;
    // Of the edits that a joined line holds, the last made it what it is.
    const credit = found.reduce((a, b) => (b.revision.created_at > a.revision.created_at ? b : a));
    if (all.some((i) => pieces[i]?.masked)) masked.push([place, credit]);
    else credits[place] = credit;
  }
  creditMasked(file, masked);
}

/** A secret that someone has since replaced matches as well, so its line must have come in with the rest of the edit. */
function creditMasked({ arrivals, credits }: Reading, masked: readonly [number, Credit][]): void {
  const firstArrivals = new Map<Revision, Arrival>();
  for (const [place, credit] of credits.entries()) {
    const arrival = arrivals[place] as Arrival;
    if (credit && arrival.committed <= (firstArrivals.get(credit.revision) ?? arrival).committed)
      firstArrivals.set(credit.revision, arrival);
  }
  for (const [place, credit] of masked) {
    const { commit, authored } = arrivals[place] as Arrival;
    const rest = firstArrivals.get(credit.revision);
    if (rest ? rest.commit?.sha === commit?.sha : authored - Date.parse(credit.revision.created_at) <= OLD_MS)
      credits[place] = credit;
  }
}

/** The whole file, by places of the target. Lines far from any unexplained one stay as they are. */
function piecesOf({ lines, target, credits, focus }: Reading, written: ReadonlySet<number>): Piece[] {
  const open = new Uint8Array(credits.length);
  let left = MAX_LINES;
  for (const [place, credit] of credits.entries()) {
    const isWanted = focus?.some((each) => Math.abs(each - place) <= FOCUS_REACH) ?? true;
    if (!credit && isWanted && left-- > 0) open.fill(1, Math.max(0, place - MARGIN), place + MARGIN + 1);
  }
  const textAt = (place: number): string => lines[target.indices[place] as number] as string;
  const pieces: Piece[] = [];
  for (let start = 0; start < open.length; ) {
    const texts: string[] = [];
    while (open[start + texts.length] && textAt(start + texts.length).length <= MAX_LENGTH)
      texts.push(textAt(start + texts.length));
    for (const piece of rewrap(texts, written))
      pieces.push({ ...piece, first: start + piece.first, last: start + piece.last });
    if (texts.length === 0)
      pieces.push({
        key: target.keys[start] as number,
        text: bareLine(textAt(start)),
        first: start,
        last: start,
        masked: false,
      });
    start += texts.length || 1;
  }
  return pieces;
}
