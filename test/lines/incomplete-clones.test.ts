import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { blame } from '@throughline/core/lines';
import { expect, test } from 'vitest';
import { block, story } from './story.ts';

const PATH = 'src/cart.ts';

function loseObject(box, name) {
  const id = box.git('rev-parse', name);
  rmSync(join(box.root, '.git/objects', id.slice(0, 2), id.slice(2)));
}

test('why says where a shallow clone ends, and only there', async () => {
  const { box, commit } = await story();
  const shas = ['tax', 'fee', 'tip'].map((_, i, names) => {
    box.write({
      [PATH]: names
        .slice(0, i + 1)
        .map(block)
        .join(''),
    });
    return commit(
      `Add ${names[i]}\n\nBuyers abroad were charged the wrong ${names[i]}, because it ignored their country.`,
    );
  });
  const cwd = join(box.base, 'shallow');
  box.git('clone', '-q', '--depth=2', pathToFileURL(box.root).href, cwd);
  const commitOf = async (line, options) => (await box.json(['why', `${PATH}:${line}`], options)).commit;

  expect(await commitOf(1, { cwd })).toMatchObject({ sha: shas[1], historyCut: 'shallow' });
  const told = await box.ok(['why', `${PATH}:1`], { cwd });
  expect(told).toContain('or an earlier one: this shallow clone ends here');
  expect(told).not.toContain('Buyers abroad');
  expect(await box.ok(['why', `${PATH}:9`], { cwd })).toContain('Buyers abroad');
  expect(await box.query(`{ why(path: "${PATH}", line: 1) { commit { historyCut } } }`, { cwd })).toEqual({
    why: { commit: { historyCut: 'SHALLOW' } },
  });
  expect(await commitOf(9, { cwd })).not.toHaveProperty('historyCut');
  expect(await commitOf(1)).not.toHaveProperty('historyCut');
});

test("blame answers where the search for moved lines needs another file's missing object", async () => {
  const s = await story();
  s.box.write({ 'other.ts': block('old'), [PATH]: block('hand') });
  s.commit();
  s.box.write({ 'other.ts': block('new'), [PATH]: block('hand') + block('pasted') });
  await s.edit('codex', PATH, s.box.read(PATH) + block('tax'));
  s.commit();
  loseObject(s.box, 'HEAD~:other.ts');
  expect(() => s.box.git('blame', '-C', PATH)).toThrow();
  expect(await s.authors(PATH)).toBe('........cccc');
});

test("blame answers where the search for a rename needs another file's missing object, and says so", async () => {
  const s = await story();
  s.box.write({ 'gone.ts': block('old') });
  s.commit();
  s.box.git('rm', '-q', 'gone.ts');
  await s.edit('codex', PATH, block('tax'));
  const created = s.commit();
  await s.edit('gemini', PATH, block('tax') + block('fee'));
  const changed = s.commit();
  loseObject(s.box, 'HEAD~2:gone.ts');
  expect(() => s.box.git('blame', PATH)).toThrow();
  expect(await s.authors(PATH)).toBe('ccccgggg');
  expect((await blame(s.ctx, PATH)).ranges.map(({ commit }) => [commit.sha, commit.historyCut])).toEqual([
    [created, 'missing_object'],
    [changed, undefined],
  ]);
});
