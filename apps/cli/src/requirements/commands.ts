import type { Command } from 'commander';

export function addRequirementsCommands(_program: Command): void {}
