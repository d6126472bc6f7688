import { basename, join } from 'node:path';
import type { JsonObject } from '@throughline/core/records';
import { millisecondsBetween, nameOf, objectOf, objectsOf, paragraphs, textOf } from '../../steps/fields.ts';
import { newStep, type Step } from '../../steps/model.ts';
import type { StepParser, TranscriptHead } from '../../transcripts/format.ts';
import { announcesOwnCommand, feedbackIn, promptOf, replyOf, spokenAt, timeAt } from './messages.ts';
import { opencodeProfile } from './profile.ts';
import { addShellEdits } from './snapshots.ts';

interface Message {
  info: JsonObject;
  parts: JsonObject[];
}

/** What the messages so far hand on to the next reply. */
interface Lead {
  prompt: string | null;
  /** When the first prompt came. With its own time, that tells a reply from those of other sessions. */
  origin: string | null;
  isOwnCommand: boolean;
}

/** Reads `opencode export`'s document, or a session and then its messages. A message comes again as it grows. */
export class OpencodeParser implements StepParser {
  private readonly head: TranscriptHead;
  private readonly open = new Map<string, Message>();
  private readonly taken = new Set<string>();
  private readonly lead: Lead = { prompt: null, origin: null, isOwnCommand: false };
  private readonly snapshots: string | null;
  private session: JsonObject = {};

  constructor(head: TranscriptHead, snapshots: string | null) {
    this.snapshots = snapshots;
    this.head = head;
  }

  push(record: JsonObject): void {
    if (record.messages) {
      this.session = objectOf(record.info);
      // Each reading gives the open messages again, but for those that the person has undone.
      this.open.clear();
    }
    for (const { info, parts } of objectsOf(record.messages ?? [record])) {
      const id = nameOf(objectOf(info).id);
      if (id && !this.taken.has(id)) this.open.set(id, { info: objectOf(info), parts: objectsOf(parts) });
    }
  }

  take(): Step[] {
    const messages = [...this.open];
    const last = messages.findLastIndex(([, { info }]) => info.role === 'assistant');
    const completed = objectOf(messages[last]?.[1].info.time).completed;
    return messages.slice(0, Math.max(0, completed ? last + 1 : last)).flatMap(([id, message]) => {
      this.open.delete(id);
      this.taken.add(id);
      return this.stepOf(message, this.lead) ?? [];
    });
  }

  pending(): Step[] {
    const lead = { ...this.lead };
    return [...this.open.values()].flatMap((message) => this.stepOf(message, lead) ?? []);
  }

  private stepOf({ info, parts }: Message, lead: Lead): Step | null {
    const timestamp = timeAt(objectOf(info.time).created);
    if (!timestamp) return null;
    if (info.role === 'user') {
      lead.prompt = paragraphs([lead.prompt, promptOf(parts)]);
      lead.origin ??= timestamp;
      lead.isOwnCommand = announcesOwnCommand(parts);
      return null;
    }
    const reply = replyOf(info, parts);
    if (lead.isOwnCommand || !(reply.thinking || reply.text || reply.usage?.output || reply.calls.length > 0))
      return null;
    const project = nameOf(this.session.projectID);
    if (this.snapshots && project) addShellEdits(reply.calls, info, parts, join(this.snapshots, basename(project)));
    const { prompt } = lead;
    lead.prompt = feedbackIn(parts);
    const { sessionId, isSubagent, startedAt, cwd } = this.head;
    const subagent = { id: String(this.session.id), type: nameOf(info.agent ?? info.mode), startedBy: null };
    return newStep({
      // A fork copies each message under a new id, but with its old time.
      id: isSubagent ? String(info.id) : `${lead.origin} ${timestamp}`,
      thread: { client: opencodeProfile.client, sessionId, subagent: isSubagent ? subagent : null },
      source: timestamp < (startedAt ?? '') ? 'copy' : 'transcript',
      timestamp,
      durationMs: millisecondsBetween(timestamp, spokenAt(info, parts)),
      clientVersion: nameOf(this.session.version),
      cwd: textOf(objectOf(info.path).cwd) ?? cwd,
      prompt,
      ...reply,
    });
  }
}
