import { idKey } from '../citations/index.ts';
import { ThroughlineError } from '../errors/index.ts';
import { artifactType, MAX_PATH_LENGTH, repositoryPath } from '../paths/index.ts';
import { type Context, findAll } from '../ports/index.ts';
import { artifactName, unindexedArtifact } from '../queries/index.ts';
import { type ArtifactRow, artifactId, artifactRef, scannedId } from '../records/index.ts';

const MAX_LISTED = 10;

/**
 * The artifact that a person means by `US-01`, `004-signup/FR-001`, `docs/prd.md#US-01`, a path or an artifact's id.
 * A scanned file that has no link yet is not in the index, and gets a row of its own.
 */
export async function findArtifact(ctx: Context, given: string): Promise<ArtifactRow> {
  const text = given.trim();
  if (text === '' || text.length > MAX_PATH_LENGTH)
    throw new ThroughlineError('BAD_INPUT', "Give a requirement's id, such as US-01, or a file's path.");
  const found = (await byIdOrPath(ctx, text)) ?? (await byKey(ctx, text));
  if (found) return found;
  throw new ThroughlineError(
    'NOT_FOUND',
    `No requirement or file is called ${JSON.stringify(text)}. \`throughline coverage\` lists the requirements.`,
  );
}

async function byIdOrPath(ctx: Context, text: string): Promise<ArtifactRow | null> {
  const path = repositoryPath(text, ctx.workspace?.root);
  const rows = await ctx.store.get('artifact', [text, artifactId(path ?? '')]);
  const row = rows.find((each) => each !== null);
  if (row) return (row.moved_to && (await ctx.store.get('artifact', [row.moved_to]))[0]) || row;
  if (path === null) return null;
  const [file] = await ctx.store.get('file', [scannedId(ctx.checkout, path)]);
  const exists = file?.present || typeof (await ctx.workspace?.read(path)) === 'string';
  const ref = artifactRef(path, null, artifactType(path, ctx.rules.artifactTypes));
  return exists ? { ...unindexedArtifact(ref), current: true } : null;
}

async function byKey(ctx: Context, text: string): Promise<ArtifactRow | null> {
  const [, place = '', key = ''] = /^(?:(.*)[#/:])?(.*)$/s.exec(text) ?? [];
  const folder = `/${repositoryPath(place, ctx.workspace?.root) ?? place}`;
  const parts = await findAll(ctx.store, { from: 'artifact', where: { key: { not: null } }, order: ['position'] });
  let matches = parts.filter(
    (part) =>
      spellings(part).includes(idKey(key)) &&
      (place === '' || ['/', '-'].some((end) => `/${part.path}/`.includes(folder + end))),
  );
  const preferences = [
    (part: ArtifactRow) => part.current,
    (part: ArtifactRow) => part.type === 'requirement',
    (part: ArtifactRow) => part.path === place,
    (part: ArtifactRow) => `/${part.path}`.includes(`${folder}/`),
  ];
  for (const prefer of preferences) if (matches.some(prefer)) matches = matches.filter(prefer);
  if (matches.length <= 1) return matches[0] ?? null;
  const choices = matches.slice(0, MAX_LISTED).map((part) => `\n  ${artifactName(part)}`);
  const more = matches.length > MAX_LISTED ? `\n  and ${matches.length - MAX_LISTED} more` : '';
  throw new ThroughlineError(
    'BAD_INPUT',
    `${text} is defined in ${matches.length} places. Give one of these:${choices.join('')}${more}`,
  );
}

function spellings({ key, type }: ArtifactRow): string[] {
  return [key ?? '', `${type === 'plan' ? 'Task' : 'Requirement'} ${key}`].map(idKey);
}
