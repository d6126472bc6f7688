import { MAX_ID_LENGTH } from '@throughline/core/append';
import type { Json, ThinkingExport, ThoughtOutline } from '@throughline/core/records';
import { asWord, attempt, digestOf, Fields, parseJson, Unreadable } from '../files/index.ts';

export interface Thought extends ThoughtOutline {
  /** Its own id, or one made from its content. */
  id: string;
  text: string;
  number: number | null;
  axioms_used: string[];
  assumptions_challenged: string[];
  revises: number | null;
  branch_from: number | null;
  branch_id: string | null;
}

export interface Thinking {
  thoughts: Thought[];
  outline: ThinkingExport;
}

type Entry = [place: string, value: Json | Unreadable];

const STAGES = ['Problem Definition', 'Research', 'Analysis', 'Synthesis', 'Conclusion'];

function stageName(written: string): string {
  return STAGES.find((stage) => asWord(stage) === asWord(written)) ?? written.normalize('NFC');
}

/** Whether a line opens the live file that version 0.6 of the thinking server keeps. */
export function opensLiveSession(line: Fields): boolean {
  return (
    (line.word('type') === 'header' && line.has('createdAt') && line.has('version')) ||
    (line.has('thought') && line.has('thoughtNumber'))
  );
}

/** An export or a live session of any version, or null where the text is valid JSON of another kind. */
export function readThinking(text: string): Thinking | null {
  const lines = text.split('\n');
  const opening = attempt(() => parseJson(lines.find((line) => line.trim() !== '') ?? ''));
  if (!(opening instanceof Unreadable) && opensLiveSession(new Fields(opening))) {
    const entries = lines.flatMap((line, i): Entry[] =>
      line.trim() ? [[`Line ${i + 1}`, attempt(() => parseJson(line))]] : [],
    );
    return assemble(new Fields({}), entries);
  }
  const file = new Fields(parseJson(text));
  const thoughts = file.get('thoughts');
  return Array.isArray(thoughts)
    ? assemble(
        file,
        thoughts.map((value, i) => [`Entry ${i + 1}`, value]),
      )
    : null;
}

function assemble(file: Fields, entries: readonly Entry[]): Thinking {
  const thoughts: Thought[] = [];
  const skipped: string[] = [];
  for (const [place, value] of entries) {
    const fields = new Fields(value instanceof Unreadable ? null : value);
    const text = fields.words('thought');
    if (text !== null) thoughts.push(readThought(fields, text, thoughts.at(-1)));
    else if (fields.word('type') !== 'header') skipped.push(place);
  }
  const metadata = file.object('metadata');
  const stages = metadata.object('stages');
  return {
    thoughts,
    outline: {
      exported_at: file.time('exportedAt'),
      stated_total: metadata.number('totalThoughts'),
      stated_stages: metadata.has('stages')
        ? Object.fromEntries(stages.keys().map((stage) => [stageName(stage), stages.number(stage) ?? 0]))
        : null,
      thoughts: thoughts.map(({ session, stage, tags, axioms, assumptions, timestamp }) => ({
        session,
        stage,
        tags,
        axioms,
        assumptions,
        timestamp,
      })),
      skipped: skipped.slice(0, 100),
    },
  };
}

function readThought(fields: Fields, text: string, previous: Thought | undefined): Thought {
  const number = fields.number('thoughtNumber');
  const revises = fields.number('revisesThoughtNumber', 'revisesThought');
  const branch_from = fields.number('branchFromThought');
  const continues = revises !== null || branch_from !== null || fields.boolean('isRevision') === true;
  const axioms_used = fields.texts('axiomsUsed');
  const assumptions_challenged = fields.texts('assumptionsChallenged');
  const stage = fields.text('stage');
  return {
    id: digestOf(fields.words('id') ?? fields.raw),
    text,
    number,
    session: previous ? previous.session + Number(number === 1 && !continues) : 0,
    stage: stage && stageName(stage),
    tags: fields.texts('tags').flatMap((tag) => (tag.length <= MAX_ID_LENGTH ? [tag.normalize('NFC')] : [])),
    axioms: axioms_used.length,
    assumptions: assumptions_challenged.length,
    axioms_used,
    assumptions_challenged,
    revises,
    branch_from,
    branch_id: fields.text('branchId'),
    timestamp: fields.time('timestamp'),
  };
}
