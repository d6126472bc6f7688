import { Command } from 'commander';
import { version } from '../../../package.json';
import { addCaptureCommands } from './capture/commands.ts';
import { addEvidenceCommands } from './evidence/commands.ts';
import { addExploreCommands } from './explore/commands.ts';
import { addGoalsCommand } from './goals/commands.ts';
import { addImportCommands } from './import/commands.ts';
import { addIntegrityCommands } from './integrity/commands.ts';
import { addLinesCommands } from './lines/commands.ts';
import { addRequirementsCommands } from './requirements/commands.ts';
import { addReviewCommand } from './review/commands.ts';
import { addScopeCommands } from './scope/commands.ts';
import { addSearchCommand, addServeCommands } from './serve/commands.ts';
import { examples } from './shell/help.ts';
import { addStatsCommand } from './stats/commands.ts';
import { addTeamCommands } from './team/commands.ts';

/** Each `commands.ts` only declares. Its actions are imported when they run, so a command loads nothing but its own. */
const SECTIONS: [heading: string, groups: ((program: Command) => void)[]][] = [
  ['Explore:', [addExploreCommands]],
  ['Record:', [addCaptureCommands, addImportCommands]],
  ['Ask:', [addLinesCommands, addGoalsCommand, addStatsCommand, addRequirementsCommands, addSearchCommand]],
  ['Review:', [addReviewCommand, addScopeCommands, addEvidenceCommands]],
  ['Serve:', [addServeCommands]],
  ['Move and keep records:', [addTeamCommands, addIntegrityCommands]],
];

export function createProgram(): Command {
  const program = new Command('throughline')
    .description('Why does this line exist, which requirement does it serve, and did the agent stay in scope?')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText(
      'after',
      examples('open ~/my-repo', 'init', 'why src/cart.ts:42', 'impact US-01', 'review', 'pr --base main'),
    );
  for (const [heading, groups] of SECTIONS) {
    program.commandsGroup(heading);
    for (const addCommands of groups) addCommands(program);
  }
  return program;
}
