import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, ThroughlineError } from '@throughline/core/errors';
import { isJsonObject, type JsonObject } from '@throughline/core/records';
import { decodeText } from '@throughline/core/text';
import { SETTINGS, type Setting, type SettingName, type Settings } from './table.ts';

export const SETTINGS_FILE = 'throughline.json';

const MAX_FILE_BYTES = 1_000_000;

export type Flags = { [N in SettingName]?: unknown };
export type Environment = Record<string, string | undefined>;

export const VARIABLES = [...Object.values(SETTINGS).map(({ variable }) => variable), 'ELASTICSEARCH_URL'];

/** Gemini CLI may hand on `$NAME` as it is written, where the variable isn't set. */
function variableIn(env: Environment, name: string): string | undefined {
  return env[name]?.trim() && env[name] !== `$${name}` ? env[name] : undefined;
}

/** Flags, then variables, then the repository's `throughline.json`. Every bad value is named at once. */
export function loadSettings(
  root: string,
  env: Environment,
  flags: Flags = {},
  warn: (message: string) => void = () => {},
): Settings {
  const file = readSettingsFile(join(root, SETTINGS_FILE), warn);
  const problems: string[] = [];
  const values: Record<string, unknown> = {};
  for (const [name, setting] of Object.entries(SETTINGS) as [SettingName, Setting<unknown>][]) {
    const sources: [string, unknown][] = [
      [`--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`, flags[name]],
      [setting.variable, variableIn(env, setting.variable)],
      // The spec's fallback may be the address of the user's own application's cluster.
      [
        'ELASTICSEARCH_URL',
        name === 'elasticsearchUrl' && values.store === 'elasticsearch'
          ? variableIn(env, 'ELASTICSEARCH_URL')
          : undefined,
      ],
      [`"${name}" in ${SETTINGS_FILE}`, file[name] ?? undefined],
    ];
    const [origin, value] = sources.find(([, given]) => given !== undefined) ?? [];
    try {
      values[name] = origin ? setting.parse(value) : setting.fallback;
    } catch (error) {
      const shown = /url|password|key|token/i.test(name) ? '' : `, not ${JSON.stringify(value)}`;
      problems.push(`${origin} must be ${messageOf(error)}${shown}.`);
    }
  }
  if (problems.length > 0) throw new ThroughlineError('BAD_INPUT', problems.join('\n'));
  return values as Settings;
}

function readSettingsFile(path: string, warn: (message: string) => void): JsonObject {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) > MAX_FILE_BYTES) {
    throw new ThroughlineError(
      'LIMIT_EXCEEDED',
      `${path} is over ${MAX_FILE_BYTES / 1e6} MB, which no settings need. Mend it or remove it.`,
    );
  }
  let json: unknown;
  try {
    json = JSON.parse(decodeText(readFileSync(path)).trim() || '{}');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    throw new ThroughlineError(
      'BAD_INPUT',
      `${path} can't be read as JSON (${messageOf(error)}). Mend it or remove it.`,
    );
  }
  if (!isJsonObject(json))
    throw new ThroughlineError('BAD_INPUT', `${path} must hold one JSON object, such as {"ignore": ["vendor/**"]}.`);

  const allowed: JsonObject = {};
  for (const [name, value] of Object.entries(json)) {
    const setting = Object.hasOwn(SETTINGS, name) ? SETTINGS[name as SettingName] : null;
    const lowersSharing = name === 'shareLevel' && (value === 'lineage' || value === 'reasoning');
    if (setting?.committable || lowersSharing) allowed[name] = value;
    else if (setting)
      warn(
        `${SETTINGS_FILE} can't set "${name}" to that, since anyone who commits could. Set ${setting.variable} instead.`,
      );
    else if (!name.startsWith('$'))
      warn(`${SETTINGS_FILE} has an unknown setting "${name}", which is ignored. Check its spelling.`);
  }
  return allowed;
}
