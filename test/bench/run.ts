// Runs each *.bench.ts, or those whose names hold an argument. Each default-exports a function that returns
// its figures: { what, value, atMost | atLeast, unit, detail }.
import { readdirSync } from 'node:fs';

const wanted = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const files = readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('.bench.ts'))
  .filter((name) => wanted.length === 0 || wanted.some((part) => name.includes(part)));

for (const file of files) {
  console.log(`\n${file}`);
  const { default: bench } = await import(`./${file}`);
  for (const { what, value, atMost, atLeast, unit = '×', detail = '' } of await bench()) {
    const met = atMost === undefined ? value >= atLeast : value <= atMost;
    const target = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
    console.log(`  ${met ? 'met   ' : 'MISSED'} ${what}: ${Number(value.toPrecision(3))}${unit} (${target}) ${detail}`);
    if (!met) process.exitCode = 1;
  }
}
