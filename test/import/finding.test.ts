import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { AGENTS } from './agents.ts';
import { bodies, importing } from './importing.ts';
import { Writer } from './transcripts.ts';

const code = (name) =>
  ['price', 'weight', 'volume'].map((unit) => `export const ${name}By${unit} = sumOf('${unit}');\n`).join('');

/** Puts a session of each agent in its own folder. It writes `src/<agent>.ts` from `top`, having started in `cwd`. */
function playAll(box, id, top, text = code, cwd = top) {
  for (const [i, [name, agent]] of Object.entries(AGENTS).entries()) {
    const session = agent.start(`${id}-${name}`, cwd, i * 100).user('Add the sums');
    agent.write(session, `${id}-${name}`, `${top}/src/${name}.ts`, text(name));
    session[name === 'opencode' ? 'store' : 'save'](join(box.home, agent.place(`${id}-${name}`, cwd)));
  }
}

const PATHS = Object.keys(AGENTS).map((name) => `src/${name}.ts`);

describe('a bare import', () => {
  it('finds sessions that came through a link to the checkout or to a folder in it', async () => {
    for (const inside of ['', 'src']) {
      const { box, load } = await importing({}, ['src/index.ts']);
      const [link, other] = [join(box.base, 'shortcut'), join(box.base, 'other')];
      symlinkSync(join(box.root, inside), link);
      mkdirSync(`${other}-project`);
      symlinkSync(`${other}-project`, other);
      playAll(box, 'a', link);
      playAll(box, 'b', other);
      expect((await load([])).paths).toEqual(PATHS.map((path) => join(inside, path)));
    }
  });

  it('finds those of a removed worktree by their lines, and not those of a removed project with such names', async () => {
    const { box, load } = await importing();
    const tree = join(box.base, 'trees/sums');
    playAll(box, 'a', tree, code, `${tree}/src`);
    playAll(box, 'b', `${box.root}-old`, (name) => code(`old${name}`));
    expect((await load([])).paths).toEqual([]);
    box.write(Object.fromEntries(Object.keys(AGENTS).map((name) => [`src/${name}.ts`, code(name)])));
    box.commit('Merge the sums');
    const { paths, revisions } = await load([]);
    expect(paths).toEqual(PATHS);
    expect(revisions.filter(({ session_id }) => session_id.includes('b-'))).toEqual([]);
  });
});

/** A Zstandard frame whose blocks hold the text as it is. */
function zstd(text) {
  const bytes = Buffer.from(text);
  const parts = [Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x50])];
  for (let start = 0; start < bytes.length; start += 1_000) {
    const block = bytes.subarray(start, start + 1_000);
    const header = Buffer.alloc(3);
    header.writeUIntLE(block.length * 8 + Number(start + 1_000 >= bytes.length), 0, 3);
    parts.push(header, block);
  }
  return Buffer.concat(parts);
}

describe('a compressed transcript', () => {
  function long(agent, cwd) {
    const session = agent.start('s', cwd, 0).user('Add the sums, in €');
    for (let i = 0; i < 40; i++) agent.write(session, `call-${i}`, `${cwd}/src/${i}.ts`, code(`é${i}`).repeat(9));
    return session;
  }

  it.each(['codex', 'opencode'])('reads as the plain one does: %s', async (name) => {
    const { box, load } = await importing();
    const session = long(AGENTS[name], box.root);
    const file = session.save(join(box.home, `${AGENTS.codex.place('s')}.zst`), zstd(session.text()));
    const packed = await load(name === 'codex' ? [] : [file]);
    expect(packed.paths).toHaveLength(40);
    expect(bodies((await load([session], { refresh: true })).traces)).toEqual(bodies(packed.traces));
  });

  it('is refused where a few bytes stand for gigabytes', async () => {
    const { box, load } = await importing();
    // Each block says: 128 KB of the letter x.
    const blocks = Buffer.from('02001078'.repeat(100_000), 'hex');
    const file = new Writer().save(join(box.base, 'x.zst'), Buffer.concat([zstd(''), blocks]));
    expect((await load([file])).skipped).toMatchObject([{ reason: expect.stringContaining('Unpack it first') }]);
  });

  it('is named where it is cut off, and gives what it holds', async () => {
    const { box, load } = await importing();
    const session = long(AGENTS.codex, box.root);
    const { skipped, paths } = await load([
      session.save(join(box.base, 'cut.zst'), zstd(session.text()).subarray(0, -9_500)),
    ]);
    expect(skipped).toMatchObject([{ reason: expect.stringMatching(/^compressed, and cut off or damaged/) }]);
    expect(paths.length).toBeGreaterThan(30);
  });
});
