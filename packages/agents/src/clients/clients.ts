import { claudeCode } from './claude-code/client.ts';
import type { Client } from './client.ts';
import { codex } from './codex/client.ts';
import { copilotCli } from './copilot-cli/client.ts';
import { cursor } from './cursor/client.ts';
import { custom } from './custom/client.ts';
import { geminiCli } from './gemini-cli/client.ts';
import { opencode } from './opencode/client.ts';
import { pi } from './pi/client.ts';
import { type AgentName, PROFILES } from './profiles.ts';

/** Apart from the list, so that the hook and `why` load no parser. The compiler holds the two together. */
const WHOLE: { [Name in AgentName]: Client & { name: Name } } = {
  claude: claudeCode,
  codex,
  gemini: geminiCli,
  copilot: copilotCli,
  custom,
  cursor,
  opencode,
  pi,
};

export function clientNamed(name: string): Client {
  return WHOLE[name as AgentName];
}

export const CLIENTS: readonly Client[] = PROFILES.map(({ name }) => clientNamed(name));
