import type { Command } from 'commander';

export function addExploreCommands(_program: Command): void {}
