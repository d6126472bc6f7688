import * as z from 'zod/mini';
import { known, webAddress } from '../attestations/index.ts';
import { repositoryPath } from '../paths/index.ts';
import { type AttestationRecord, derivedId, MAX_INTEGER } from '../records/index.ts';
import { parseTime } from '../text/index.ts';
import { OUR_URN } from './write.ts';

// Looser than the published schema, whose own reference writer breaks it in the version and by nulls.
const text = z.nullish(z.string());
const line = z.int().check(z.gte(1), z.lte(MAX_INTEGER));
const contributor = z.nullish(z.object({ type: z.enum(['human', 'ai', 'mixed', 'unknown']), model_id: text }));
const conversation = z.object({
  url: text,
  contributor,
  ranges: z.array(z.object({ start_line: line, end_line: line, contributor })),
  related: z.nullish(z.array(z.object({ type: z.string(), url: z.string() }))),
});
const traceRecord = z.object({
  version: z.string(),
  id: z.string(),
  timestamp: z.string(),
  vcs: z.nullish(z.object({ type: z.string(), revision: z.string() })),
  tool: z.nullish(z.object({ name: text })),
  files: z.array(z.object({ path: z.string(), conversations: z.array(conversation) })),
  metadata: z.nullish(z.record(z.string(), z.unknown())),
});
type Conversation = z.infer<typeof conversation>;
type TraceRecord = z.infer<typeof traceRecord>;

/** The reference hooks note these. They run as a file is edited, and give the commit that was checked out then. */
const OF_AN_EDIT = ['generation_id', 'tool_use_id', 'tool_name'];
/** They also log commands and sessions, under these made-up paths. */
const NO_FILES = ['.shell-history', '.sessions'];
const SESSION_ID = /(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|\bses_\w{20,})(?=(?:\.jsonl?)?\/?(?:[?#].*)?$)/i;

/** An Agent Trace record as one attestation for each of its files and sessions, or what is wrong with it. */
export function attestationsIn(value: unknown, root: string): AttestationRecord[] | string {
  const { data: record, error } = traceRecord.safeParse(value);
  if (!record) return `not an Agent Trace record: see its ${error.issues[0]?.path.join('.') || 'form'}`;
  if (!/^[01](?:\.|$)/.test(record.version)) return `of Agent Trace ${record.version}. Only 0.x and 1.x are read`;
  const timestamp = parseTime(record.timestamp);
  if (!timestamp) return 'its timestamp is not a time such as 2026-01-31T12:00:00Z';
  const commit = record.vcs?.revision.trim().toLowerCase() ?? null;
  if (record.vcs && (record.vcs.type !== 'git' || !/^[\da-f]{7,64}$/.test(commit ?? '')))
    return 'its revision is not the id of a git commit';
  const at_edit = commit === null || OF_AN_EDIT.some((key) => record.metadata?.[key]);

  const found = new Map<string, AttestationRecord>();
  for (const file of record.files) {
    const path = repositoryPath(file.path, root);
    if (!path || NO_FILES.includes(path)) continue;
    for (const each of file.conversations.filter(({ ranges }) => ranges.length > 0)) {
      const session_id = sessionOf(each, record);
      const id = derivedId('attestation', record.id, commit, timestamp, path, session_id);
      const spans = [...(found.get(id)?.spans ?? []), ...spansOf(each, record)];
      found.set(id, { id, path, commit, at_edit, session_id, timestamp, spans });
    }
  }
  return [...found.values()];
}

function related(given: Conversation, type: string): string | undefined {
  return given.related?.find((each) => each.type === type)?.url;
}

/** The format has no field for it. Tools end an address with it, or note it in the metadata. */
function sessionOf(given: Conversation, { metadata }: TraceRecord): string | null {
  const link = related(given, 'session');
  const inAddress = SESSION_ID.exec(given.url ?? '') ?? SESSION_ID.exec(link ?? '');
  return known(ours('session', link) ?? metadata?.session_id ?? metadata?.conversation_id ?? inAddress?.[0]);
}

function spansOf(given: Conversation, { tool }: TraceRecord): AttestationRecord['spans'] {
  // Our own records name the agent apart. Other tools are the agent, or its editor.
  const agent = known(tool?.name === 'throughline' ? ours('agent', related(given, 'agent')) : tool?.name);
  // A `file:` address tells only of someone's disk.
  const url = webAddress(given.url);
  return given.ranges.map(({ start_line, end_line, contributor: own }) => {
    const by = own ?? given.contributor;
    const model = known(by?.model_id ?? given.contributor?.model_id);
    return { start_line, end_line, contributor: by?.type ?? 'unknown', agent, model, url };
  });
}

function ours(type: string, url: string | undefined): string | null {
  const start = `${OUR_URN}:${type}:`;
  return url?.startsWith(start) ? new URLSearchParams(`name=${url.slice(start.length)}`).get('name') : null;
}
