import { sha256 } from '@throughline/core/records';
import type { PlayedCall, PlayedSession } from '../script.ts';

function toolCall({ id, at, action, path, before, after }: PlayedCall): object[] {
  const done = { id, status: 'success', timestamp: at };
  const resultDisplay = { filePath: path, originalContent: before, newContent: after, isNewFile: before === '' };
  if ('read' in action) return [{ ...done, name: 'read_file', args: { file_path: path } }];
  if ('write' in action)
    return [{ ...done, name: 'write_file', args: { file_path: path, content: after }, resultDisplay }];
  if ('edit' in action) {
    return [
      {
        ...done,
        name: 'replace',
        args: { file_path: path, old_string: action.from, new_string: action.to },
        resultDisplay,
      },
    ];
  }
  return 'run' in action ? [{ ...done, name: 'run_shell_command', args: { command: action.run } }] : [];
}

export function geminiTranscript({ id, root, turns }: PlayedSession): object[] {
  return [
    { sessionId: id, projectHash: sha256(root), startTime: turns[0]?.at, kind: 'main' },
    ...turns.flatMap((turn) => [
      { id: turn.id, timestamp: turn.at, type: 'user', content: [{ text: turn.prompt }] },
      ...turn.replies.map((reply) => ({
        id: reply.id,
        timestamp: reply.at,
        type: 'gemini',
        model: 'gemini-demo',
        content: reply.says ?? '',
        thoughts: reply.thinks ? [{ subject: '', description: reply.thinks }] : [],
        tokens: { input: reply.tokens * 30, output: reply.tokens },
        toolCalls: reply.calls.flatMap(toolCall),
      })),
    ]),
  ];
}
