import { type Attestation, type AttestedShare, SOURCE_NAMES } from '@throughline/core/attestations';
import { counted } from '@throughline/core/text';
import { oneLine, paint } from '../shell/output.ts';
import { labelled, shortened, wrapped } from '../shell/prose.ts';

export function attestedAgent({ agent, model, mixed }: Attestation): string {
  const name = paint('cyan', oneLine(agent ?? 'an unnamed agent'));
  return `${name}${model ? ` (${oneLine(model)})` : ''}${mixed ? ' and a person' : ''}`;
}

/** Who other tools say wrote one line. */
export function attestationLines(attestation: Attestation): string[] {
  const { source, person, sessionId, url } = attestation;
  return labelled('Attested', [
    `${attestedAgent(attestation)}${person ? ` for ${oneLine(person)}` : ''}, says ${SOURCE_NAMES[source]}`,
    ...(sessionId ? [`session ${oneLine(sessionId)}`] : []),
    ...(url ? [oneLine(url)] : []),
  ]);
}

/** The same for many lines, an agent and model at a time. */
export function attestedShareLines(shares: readonly AttestedShare[], full: boolean): string[] {
  const groups = new Map<string, AttestedShare[]>();
  for (const share of shares) {
    const who = attestedAgent(share.attestation);
    groups.set(who, [...(groups.get(who) ?? []), share]);
  }
  const sized = [...groups].map(([who, own]) => ({ who, own, lines: linesIn(own) })).sort((a, b) => b.lines - a.lines);
  const rows = sized.map(({ who, own, lines }) => {
    const sessions = new Set(own.flatMap(({ attestation }) => attestation.sessionId ?? [])).size;
    return `${counted(lines, 'line')} by ${who}${sessions > 1 ? `, in ${counted(sessions, 'session')}` : ''}`;
  });
  const sources = [...new Set(shares.map(({ attestation }) => SOURCE_NAMES[attestation.source]))].join(' or ');
  return labelled('Attested', rows.length > 0 ? [...shortened(rows, full), ...wrapped(`each as ${sources} says`)] : []);
}

export function linesIn(shares: readonly AttestedShare[]): number {
  return shares.reduce((sum, { lines }) => sum + lines, 0);
}
