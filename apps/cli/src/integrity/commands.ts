import type { Command } from 'commander';

export function addIntegrityCommands(_program: Command): void {}
