import type { Command } from 'commander';

export function addLinesCommands(_program: Command): void {}
