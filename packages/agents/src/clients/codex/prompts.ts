import type { JsonObject } from '@throughline/core/records';
import { objectOf, paragraphs, partsOf, textOf } from '../../steps/fields.ts';
import { isBareFollowUp } from '../../steps/follow-up.ts';

const FROM_CLIENT = /^\s*(?:<[a-z_ ]+>|# AGENTS\.md instructions)/;
const AFTER_EDITOR_CONTEXT = '## My request for Codex:';
const APPROVAL = /^(?:please )?implement (?:the|this) plan\b/i;

/** What has been said to the model since its last reply. */
export class Prompts {
  private stated: string[] = [];
  /** Messages with the role `user` hold the client's own text too, so they count only in a file with no events. */
  private messages: string[] = [];
  private hasEvents = false;

  /** Returns whether the record was a prompt. */
  hear(payload: JsonObject, isSubagent: boolean): boolean {
    const item = objectOf(payload.item);
    if (payload.type === 'user_message' || item.type === 'UserMessage') {
      this.hasEvents = true;
      this.stated.push(textOf(payload.message) ?? partsOf(item.content).join('\n'));
    } else if (payload.type === 'agent_message' && payload.recipient && isSubagent) {
      const text = partsOf(payload.content).join('\n');
      this.stated.push(text.replace(/^Message Type: .{0,1000}?\nPayload:\n/s, ''));
    } else if (payload.type === 'message' && payload.role === 'user') {
      const parts = partsOf(payload.content).filter((part) => !FROM_CLIENT.test(part));
      if (!this.hasEvents) this.messages.push(parts.join('\n'));
    } else return false;
    return true;
  }

  take(): string | null {
    const texts = this.hasEvents || this.stated.length > 0 ? this.stated : this.messages;
    this.stated = [];
    this.messages = [];
    // The editor extension puts open files and selected code before the request.
    return paragraphs(texts.map((text) => text.split(AFTER_EDITOR_CONTEXT).at(-1) ?? null));
  }
}

/** The plan that the last reply proposed, where the prompt approves it. */
export function approvedPlan(prompt: string | null, lastText: string | undefined): string | null {
  if (!prompt || !(APPROVAL.test(prompt) || isBareFollowUp(prompt))) return null;
  return proposedPlan(lastText);
}

export function proposedPlan(text: string | undefined): string | null {
  return text?.split('<proposed_plan>')[1]?.split('</proposed_plan>')[0] ?? null;
}
