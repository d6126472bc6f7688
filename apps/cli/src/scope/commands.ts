import type { Command } from 'commander';

export function addScopeCommands(_program: Command): void {}
