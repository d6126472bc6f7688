import { BIN, createSandbox } from '../kit/sandbox.ts';
import { elapsed, node, race } from './measure.ts';

const GATES = ['format', 'lint', 'types', 'unit'];

/** Half of the runs are one task's, as half of a real log's are `adhoc`. The others' tasks have five batches each. */
function log(count) {
  return Array.from({ length: count }, (_, i) => {
    const batch = Math.floor(i / GATES.length);
    const bead_id = batch % 2 === 0 ? 'adhoc' : `shop-${Math.floor(batch / 10)}`;
    const run_timestamp = new Date(Date.UTC(2026, 0, 1) + batch * 60_000).toISOString();
    const gate_id = GATES[i % GATES.length];
    const run_signature = `bead_id=${bead_id} run_timestamp=${run_timestamp}`;
    const result = { status: 'pass', exit_code: 0, stop_reason: null, elapsed_seconds: 0.25 };
    return `${JSON.stringify({ schema_version: 'gate_run.v1', bead_id, gate_id, invocation: `make ${gate_id}`, run_signature, run_timestamp, ...result })}\n`;
  }).join('');
}

export default async function bench() {
  const [small, large] = [createSandbox(), createSandbox()];
  try {
    const importing = (box, count) => {
      box.write({ '.kilocode/gate_runs.jsonl': log(count) });
      return elapsed(() => node(box, [BIN, 'import']));
    };
    const [few, many] = [await importing(small, 10_000), await importing(large, 100_000)];
    const auditing = (task) => () => node(large, [BIN, 'audit', task, '--strict']);
    const [baseline, usual, largest] = await race([
      () => node(large, ['-e', '0']),
      auditing('shop-1200'),
      auditing('adhoc'),
    ]);
    const against = (time, base) => ({
      value: time / base,
      detail: `${Math.round(time)} ms against ${Math.round(base)} ms`,
    });
    return [
      { what: 'importing 100k gate runs against 10k', atMost: 10, ...against(many, few) },
      { what: 'auditing a task of 20 runs among them, against node -e 0', atMost: 5, ...against(usual, baseline) },
      { what: 'auditing a task of 50k runs, against node -e 0', atMost: 5, ...against(largest, baseline) },
    ];
  } finally {
    await Promise.all([small.dispose(), large.dispose()]);
  }
}
