import { derivedId } from '@throughline/core/records';
import type { PlayedCall, PlayedSession } from '../script.ts';

function toolOf({ action, path, before }: PlayedCall): { name: string; input: object; result: string } {
  if ('read' in action) return { name: 'Read', input: { file_path: path }, result: before };
  if ('write' in action) {
    return {
      name: 'Write',
      input: { file_path: path, content: action.text },
      result: `File created successfully at: ${path}`,
    };
  }
  if ('edit' in action) {
    const input = { file_path: path, old_string: action.from, new_string: action.to };
    return { name: 'Edit', input, result: `The file ${path} has been updated.` };
  }
  if ('run' in action) return { name: 'Bash', input: { command: action.run }, result: action.output };
  return {
    name: 'ExitPlanMode',
    input: { plan: action.plan },
    result: 'User has approved your plan. You can now start coding.',
  };
}

export function claudeTranscript(session: PlayedSession): object[] {
  const lines: object[] = [];
  let parentUuid: string | null = null;
  const add = (type: string, timestamp: string, message: object): void => {
    const uuid = derivedId(session.id, lines.length);
    const place = {
      sessionId: session.id,
      cwd: session.root,
      gitBranch: session.branch,
      version: '2.1.0',
      isSidechain: false,
    };
    lines.push({ type, uuid, parentUuid, timestamp, ...place, message: { role: type, ...message } });
    parentUuid = uuid;
  };
  for (const turn of session.turns) {
    add('user', turn.at, { content: turn.prompt });
    for (const { id, at, thinks, says, tokens, calls } of turn.replies) {
      const usage = { input_tokens: tokens * 30, output_tokens: tokens };
      const reply = (time: string, block: object): void =>
        add('assistant', time, { id, model: 'claude-demo', content: [block], usage });
      if (thinks) reply(at, { type: 'thinking', thinking: thinks });
      if (says) reply(at, { type: 'text', text: says });
      for (const call of calls) {
        const { name, input, result } = toolOf(call);
        reply(call.at, { type: 'tool_use', id: call.id, name, input });
        add('user', call.at, {
          content: [{ type: 'tool_result', tool_use_id: call.id, content: result, is_error: 'fails' in call.action }],
        });
      }
    }
  }
  return lines;
}
