import { PARSERS, PIECES } from '../input/parsers.ts';

const SMALL = 4_000;
const OPENINGS = ['', '## US-01 ', '- [ ] T001 ', '// '];
/** Below this, a time says more about the clock than about the parser. */
const FLOOR_MS = 0.5;

function time(parse, text) {
  const start = performance.now();
  try {
    parse(text);
  } catch {
    // A refusal is an answer too.
  }
  return performance.now() - start;
}

/** Ten times the text takes a hundred times as long where an expression backtracks. */
export default function bench() {
  return Object.entries(PARSERS).map(([name, parse]) => {
    let worst = { value: 0, detail: '' };
    for (const opening of OPENINGS) {
      for (const piece of PIECES) {
        const [small, large] = [SMALL, SMALL * 10].map(
          (length) => `${opening}a${piece.repeat(length / piece.length)}!`,
        );
        const growth = () => time(parse, large) / Math.max(FLOOR_MS, time(parse, small));
        const first = growth();
        const value = first > worst.value ? Math.min(first, growth(), growth()) : first;
        if (value > worst.value) worst = { value, detail: `worst on ${JSON.stringify(opening + piece)}` };
      }
    }
    return { what: `${name}: ten times the repeated text`, atMost: 30, ...worst };
  });
}
