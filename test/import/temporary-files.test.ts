import { fingerprint } from '@throughline/core/lines';
import { expect, test } from 'vitest';
import { imported } from './importing.ts';
import { Claude } from './transcripts.ts';

test('text that one call put in a temporary file belongs to the later call that copies it in', async () => {
  const session = new Claude()
    .user('Add the two modules')
    .call('draft', 'Bash', { command: "cat > /tmp/new.py <<'EOF'\nprint(firstSource)\nEOF" })
    .call('write', 'Write', { file_path: '/tmp/more.py', content: 'print(secondSource)\n' })
    .call('copy', 'Bash', { command: 'cd src && cp /tmp/new.py one.py && cp /tmp/unseen.py three.py' })
    .call('move', 'Bash', { command: 'mv /tmp/more.py src/two.py' });
  const { revisions } = await imported(session);

  expect(revisions.map((each) => [each.tool_call_id, each.artifact_path, each.fingerprints])).toEqual([
    ['copy', 'src/one.py', fingerprint('print(firstSource)\n', { wholeFile: true })],
    ['move', 'src/two.py', fingerprint('print(secondSource)\n', { wholeFile: true })],
  ]);
});
