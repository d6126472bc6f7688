import { claudeProfile } from './claude-code/profile.ts';
import { codexProfile } from './codex/profile.ts';
import { copilotProfile } from './copilot-cli/profile.ts';
import { cursorProfile } from './cursor/profile.ts';
import { customProfile } from './custom/profile.ts';
import { geminiProfile } from './gemini-cli/profile.ts';
import { opencodeProfile } from './opencode/profile.ts';
import { piProfile } from './pi/profile.ts';
import type { Profile } from './profile.ts';

const LIST = [
  claudeProfile,
  codexProfile,
  geminiProfile,
  copilotProfile,
  customProfile,
  cursorProfile,
  opencodeProfile,
  piProfile,
] as const;

/** Every agent. Later ones copied the payloads of earlier ones, so a payload is offered to the last first. */
export const PROFILES: readonly Profile[] = LIST;

export type AgentName = (typeof LIST)[number]['name'];

export function profileNamed(name: string | null): Profile | undefined {
  return PROFILES.find((profile) => profile.name === name);
}
