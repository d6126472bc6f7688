import { CARRIED_VARIABLES, type CarriedVariables } from '@throughline/agents/spool';

export interface HookSettings {
  /** Null means: capture where this user has run `init`. */
  enabled: boolean | null;
  timeoutMs: number;
  dataDir: string | null;
  fallbackDir: string | null;
  backgroundDrain: boolean;
  scopeWarn: boolean;
  carried: CarriedVariables;
}

const DEFAULT_TIMEOUT_MS = 500;
/** A warning needs the store, which takes a second process. */
const DEFAULT_WARNING_TIMEOUT_MS = 3_000;

/** The few settings that the hook needs. Unlike `loadSettings` it refuses nothing: `doctor` reports a bad value. */
export function hookSettings(env: NodeJS.ProcessEnv): HookSettings {
  const text = (name: string): string | null => env[name]?.trim() || null;
  const toggle = (name: string): boolean | null => {
    const value = text(name);
    return value === null ? null : /^(true|1|yes|on)$/i.test(value);
  };
  const scopeWarn = toggle('COT_SCOPE_WARN') ?? false;
  const timeoutMs = Number(text('COT_HOOK_TIMEOUT_MS'));
  return {
    enabled: toggle('COT_ENABLED'),
    timeoutMs: timeoutMs >= 1 ? timeoutMs : scopeWarn ? DEFAULT_WARNING_TIMEOUT_MS : DEFAULT_TIMEOUT_MS,
    dataDir: text('COT_DATA_DIR'),
    fallbackDir: text('COT_FALLBACK_DIR'),
    backgroundDrain: toggle('COT_BACKGROUND_DRAIN') ?? true,
    scopeWarn,
    carried: Object.fromEntries(CARRIED_VARIABLES.flatMap((name) => (text(name) ? [[name, text(name)]] : []))),
  };
}
