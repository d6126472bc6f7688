import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { BIN, sandbox } from '../kit/index.ts';
import { STEADY } from './agent.ts';

/** Each copy of a program, those in the folder that CI fills first. */
export function copiesOf(name) {
  const folders = [process.env.COT_TEST_CAPTURE_BIN ?? [], process.env.PATH.split(delimiter)].flat();
  return folders.map((folder) => join(folder, name)).filter((path) => existsSync(path));
}

/** Only the programs that the product needs are on PATH, so the machine's own agents aren't found. */
export function bare(files = {}) {
  const box = sandbox(STEADY);
  const bin = join(box.base, 'bin');
  mkdirSync(bin);
  for (const name of ['git', 'sh', 'dirname'])
    symlinkSync(spawnSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).stdout.trim(), join(bin, name));
  box.env.PATH = bin;
  box.write(files);
  box.commit('Start');
  return box;
}

export const changed = (box) => box.git('status', '--porcelain', '-uall');
export const doctor = async (box, options = {}) => {
  const { status, stdout } = await box.run(['doctor', '--json'], options);
  return { status, ...JSON.parse(stdout) };
};

export function putOnPath(box) {
  writeFileSync(join(box.base, 'bin/throughline'), `#!/bin/sh\nexec '${process.execPath}' '${BIN}' "$@"\n`, {
    mode: 0o755,
  });
}
