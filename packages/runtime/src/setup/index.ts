export type { AgentHealth, AgentStatus } from './agent-health.ts';
export * from './doctor.ts';
export * from './init.ts';
export * from './past-sessions.ts';
