import type { Command } from 'commander';

export function addEvidenceCommands(_program: Command): void {}
