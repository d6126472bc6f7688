import type { JsonObject } from '@throughline/core/records';
import { nameOf, objectsOf, textOf } from './fields.ts';
import type { Statement } from './model.ts';

// Each client puts its own prefix before an MCP tool's name.
const NAMES_TASK = /(?:^|[_./])(?:cot_log_reasoning|lineage_record)$|throughline.*(?:task_start|start_task|intent)$/;
const ENDS_TASK = /throughline.*(?:task_end|end_task)$/;

/** What a call to Throughline's own MCP server says about the session's task. */
export function declaredOverMcp(tool: string, input: JsonObject): Statement[] {
  if (ENDS_TASK.test(tool)) return [{ kind: 'end' }];
  const taskId = nameOf(input.task_id);
  return taskId && NAMES_TASK.test(tool) ? [{ kind: 'start', taskId, epicId: nameOf(input.epic_id) }] : [];
}

/** The items of a to-do list that are still to do. What is reported as done was not declared beforehand. */
export function openItems(items: unknown, field: string): Statement[] {
  return objectsOf(items).flatMap((item) => {
    const words = textOf(item[field]);
    return words && item.status !== 'completed' && item.status !== 'cancelled' ? [{ kind: 'todo', words }] : [];
  });
}
