import type { JsonObject } from '@throughline/core/records';
import { objectOf, paragraphs, partsOf, textOf } from '../../steps/fields.ts';
import { isBareFollowUp } from '../../steps/follow-up.ts';
import type { Step } from '../../steps/model.ts';

const FROM_CLIENT = /^\s*(?:<[a-z_ ]+>|# AGENTS\.md instructions)/;
/** The editor extension and the app put open files, selected code and the like under headings, before the request. */
const CONTEXT = /^\s*(?:# [^\n]*:\r?\n|<[a-z]|## My request)/;
const FROM_AGENT = /^\s*<(?:subagent_notification|agent_message|codex_delegation)[ >]/;
const APPROVAL = /^(?:please )?implement (?:the|this) plan\b/i;

/** The person's own words in a message. */
export function requestIn(message: string): string | null {
  if (FROM_AGENT.test(message)) return null;
  const heading = CONTEXT.test(message) ? /## My request(?: for Codex)?:/ : '## My request for Codex:';
  return message.split(heading).at(-1)?.trim() || null;
}

/** What has been said to the model since its last reply. */
export class Prompts {
  private stated: string[] = [];
  /** Messages with the role `user` hold the client's own text too, so they count only in a file with no events. */
  private messages: string[] = [];
  hasEvents = false;
  /** When each turn's prompt came. */
  private readonly turns: string[] = [];
  private rewoundTo: string | null = null;

  /** Returns whether the record was a prompt. */
  hear(payload: JsonObject, isSubagent: boolean, time: string): boolean {
    const item = objectOf(payload.item);
    if (payload.type === 'user_message' || item.type === 'UserMessage') {
      this.hasEvents = true;
      this.turns.push(time);
      this.stated.push(textOf(payload.message) ?? partsOf(item.content).join('\n'));
    } else if (payload.type === 'agent_message' && payload.recipient && isSubagent) {
      const text = partsOf(payload.content).join('\n');
      this.stated.push(text.replace(/^Message Type: .{0,1000}?\nPayload:\n/s, ''));
    } else if (payload.type === 'message' && payload.role === 'user') {
      const parts = partsOf(payload.content)
        .flatMap((part) => requestIn(part) ?? [])
        .filter((part) => !FROM_CLIENT.test(part));
      if (!this.hasEvents) this.messages.push(parts.join('\n'));
    } else return false;
    return true;
  }

  /** The person took back their last turns, answered or not. */
  rollBack(count: number): void {
    if (count === 0) return;
    if (count > this.stated.length) this.rewoundTo = this.turns.slice(-count)[0] ?? null;
    for (const list of [this.turns, this.stated, this.messages]) list.splice(-count);
  }

  take(): Pick<Step, 'prompt' | 'rewoundTo'> {
    const texts = this.hasEvents || this.stated.length > 0 ? this.stated : this.messages;
    const { rewoundTo } = this;
    Object.assign(this, { stated: [], messages: [], rewoundTo: null });
    return { prompt: paragraphs(texts.map(requestIn)), rewoundTo };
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
