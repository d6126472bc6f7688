import type { Attestation, AttestedShare } from '@throughline/core/attestations';
import { builder, lowerCaseEnum } from './builder.ts';

const SourceEnum = lowerCaseEnum<Attestation['source']>('AttestationSource', 'Whose record an attestation is.', {
  git_ai: "git-ai's note on the line's commit.",
  agent_trace: 'An imported Agent Trace record.',
});

export const AttestationType = builder.objectRef<Attestation>('Attestation').implement({
  description: "Another tool's word on who wrote some lines. It can't be checked against their text.",
  fields: (t) => ({
    source: t.expose('source', { type: SourceEnum, description: 'Whose record it is.' }),
    agent: t.exposeString('agent', { nullable: true, description: 'The agent, as that tool names it.' }),
    model: t.exposeString('model', { nullable: true, description: 'The model, as that tool names it.' }),
    sessionId: t.exposeString('sessionId', { nullable: true, description: "The agent's own id for the session." }),
    person: t.exposeString('person', { nullable: true, description: 'Who directed the agent.' }),
    url: t.exposeString('url', { nullable: true, description: 'An http or https address of the conversation.' }),
    mixed: t.exposeBoolean('mixed', { description: 'Whether a person had a hand in the lines too.' }),
  }),
});

export const AttestedShareType = builder.objectRef<AttestedShare>('AttestedShare').implement({
  description: 'The lines that another tool puts down to one session.',
  fields: (t) => ({
    attestation: t.expose('attestation', { type: AttestationType, description: 'What it says.' }),
    lines: t.exposeInt('lines', { description: 'How many they are.' }),
  }),
});
