import { diffLines, type PlayedCall, type PlayedSession } from '../script.ts';

type Line = [type: string, payload: object];

function callLines({ id, action, path, before }: PlayedCall): Line[] {
  if ('write' in action || 'edit' in action) {
    const adds = 'write' in action;
    const diff = (adds ? diffLines('', action.text) : ['@@', ...diffLines(action.from, action.to)]).join('\n');
    const input = `*** Begin Patch\n*** ${adds ? 'Add' : 'Update'} File: ${path}\n${diff}\n*** End Patch\n`;
    const output = `Exit code: 0\nOutput:\nSuccess. Updated the following files:\n${adds ? 'A' : 'M'} ${path}\n`;
    return [
      ['response_item', { type: 'custom_tool_call', call_id: id, name: 'apply_patch', input }],
      ['response_item', { type: 'custom_tool_call_output', call_id: id, output }],
    ];
  }
  if ('plan' in action) return [];
  const [cmd, text] = 'read' in action ? [`cat ${action.read}`, before] : [action.run, action.output];
  const output = `Process exited with code ${'fails' in action ? 1 : 0}\nOutput:\n${text}`;
  return [
    ['response_item', { type: 'function_call', call_id: id, name: 'exec_command', arguments: JSON.stringify({ cmd }) }],
    ['response_item', { type: 'function_call_output', call_id: id, output }],
  ];
}

export function codexTranscript(session: PlayedSession): object[] {
  const lines: object[] = [];
  const add = (timestamp: string | undefined, [type, payload]: Line): void =>
    void lines.push({ timestamp, type, payload });
  add(session.turns[0]?.at, [
    'session_meta',
    { id: session.id, cwd: session.root, cli_version: '0.130.0', git: { branch: 'main' } },
  ]);
  let total = 0;
  for (const turn of session.turns) {
    add(turn.at, ['turn_context', { turn_id: turn.id, cwd: session.root, model: 'codex-demo' }]);
    add(turn.at, ['event_msg', { type: 'user_message', message: turn.prompt }]);
    for (const { at, thinks, says, tokens, calls } of turn.replies) {
      if (thinks) add(at, ['response_item', { type: 'reasoning', summary: [{ type: 'summary_text', text: thinks }] }]);
      if (says)
        add(at, [
          'response_item',
          { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: says }] },
        ]);
      // A reply's calls all come before their outputs.
      for (const half of [0, 1])
        for (const call of calls) for (const line of callLines(call).slice(half, half + 1)) add(call.at, line);
      total += tokens;
      const info = {
        total_token_usage: { output_tokens: total, total_tokens: total },
        last_token_usage: { output_tokens: tokens },
      };
      add(calls.at(-1)?.at ?? at, ['event_msg', { type: 'token_count', info }]);
    }
  }
  return lines;
}
