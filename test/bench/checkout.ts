/** Spec-kit features of 250 files each, whose tasks name every code file, and a test for each of those. */
export function specKitFiles(count) {
  const files = {};
  const numbers = Array.from({ length: 124 }, (_, i) => i + 1);
  for (let f = 0; f < count / 250; f++) {
    const folder = `specs/${String(f + 1).padStart(3, '0')}-feature`;
    files[`${folder}/spec.md`] = numbers
      .slice(0, 25)
      .map((n) => `- **FR-${n}**: The system does thing ${n}.\n`)
      .join('');
    files[`${folder}/tasks.md`] = numbers
      .map((n) => `- [ ] T${100 + n} Meet FR-${1 + (n % 25)} in ${moduleOf(f, n)}.ts\n`)
      .join('');
    for (const n of numbers) {
      files[`${moduleOf(f, n)}.ts`] = `export const value${n} = ${n};\n`.repeat(40);
      files[`${moduleOf(f, n)}.test.ts`] = `import { value${n} } from './module${n}.ts';\n`;
    }
  }
  return files;
}

export const moduleOf = (feature, n) => `src/feature${feature}/part${n % 10}/module${n}`;
