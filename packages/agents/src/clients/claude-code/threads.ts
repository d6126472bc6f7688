import type { JsonObject } from '@throughline/core/records';
import { nameOf } from '../../steps/fields.ts';
import type { Subagent } from '../../steps/model.ts';

/** What one thread of a file has heard since its last reply. */
export interface Conversation {
  subagent: Subagent | null;
  replies: number;
  /** Each with its record's place in the file. */
  prompts: { text: string; place: number }[];
  rewoundTo: string | null;
  /** Whether two of its replies have had one id. */
  reusesIds: boolean;
  /** Whether a message, or the result of a known call, has come since the model's last line. */
  addressed: boolean;
  /** When its latest reply began. */
  repliedAt: string;
  /** A slash command. One that the client has answered itself is no request, unless it then instructs the model. */
  command: { text: string; answered: boolean } | null;
  plan: string | null;
  /** When the model was last given something to answer. */
  askedAt: string | null;
}

function newConversation(subagent: Subagent | null): Conversation {
  return {
    subagent,
    replies: 0,
    prompts: [],
    rewoundTo: null,
    reusesIds: false,
    addressed: false,
    repliedAt: '',
    command: null,
    plan: null,
    askedAt: null,
  };
}

/**
 * Returns a function that gives each record's thread. Version 1.0 mixes subagents into the main file with no id,
 * so that only the chain of parents tells them apart. `meta` is the file beside a subagent's own transcript.
 */
export function threadFinder(meta: JsonObject): (record: JsonObject) => Conversation {
  const main = newConversation(null);
  const byAgent = new Map<string, Conversation>();
  const byRecord = new Map<string | null, Conversation>();
  return (record) => {
    if (record.isSidechain !== true) return main;
    const agent = nameOf(record.agentId);
    const uuid = nameOf(record.uuid);
    const id = agent ?? uuid ?? 'subagent';
    const thread =
      (agent ? byAgent.get(agent) : byRecord.get(nameOf(record.parentUuid))) ??
      newConversation({ id, type: nameOf(meta.agentType), startedBy: nameOf(meta.toolUseId) });
    if (agent) byAgent.set(agent, thread);
    else if (uuid) byRecord.set(uuid, thread);
    return thread;
  };
}
