import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { describe, expect, it } from 'vitest';
import { lacks, sandbox } from '../kit/index.ts';

const EXAMPLE = fileURLToPath(new URL('../../examples/own_agent.py', import.meta.url));

describe.skipIf(lacks(spawnSync('python3', ['--version']).status === 0, 'python3'))('the Python example', () => {
  it("passes parents in, gets trace ids out, and ends with the file's chain", async () => {
    const box = sandbox();
    const { url } = await box.serve();
    const { stdout } = await promisify(execFile)('python3', [EXAMPLE, url], { env: box.env });
    const lines = stdout.trim().split('\n');
    expect(lines.at(-1)).toBe('docs/prd.md -> docs/design.md -> src/renew.py -> tests/test_renew.py');

    const id = lines[2].split(' ').at(-1);
    const { trace } = await box.query(`{ trace(id: "${id}") { agentId revisions { parent { artifact { path } } } } }`);
    expect(trace).toEqual({ agentId: 'coder', revisions: [{ parent: { artifact: { path: 'docs/design.md' } } }] });
  });
});
