import { addLink, artifactReport, confirmLink, retractLink } from '@throughline/core/coverage';
import { artifactName } from '@throughline/core/queries';
import { tryGit } from '@throughline/repository/git';
import { oneLine, print, printJson } from '../shell/output.ts';
import { typedTarget, withScannedProject } from './target.ts';

interface Options {
  retract?: boolean;
  confirm?: boolean;
  requirement?: string;
  evidence?: string;
  json?: boolean;
}

const DONE = { linked: 'Linked', retracted: 'Retracted', confirmed: 'Confirmed' };

export async function runLink(parent: string, child: string, options: Options): Promise<void> {
  const declare = options.retract ? retractLink : options.confirm ? confirmLink : addLink;
  const { action, ...ends } = await withScannedProject(async (project) =>
    declare(project.context, {
      parent: typedTarget(project, parent),
      child: typedTarget(project, child),
      ...(options.requirement === undefined ? {} : { requirement: typedTarget(project, options.requirement) }),
      evidence: options.evidence,
      actor: (await tryGit(project.root, ['config', 'user.name']))?.trim(),
    }),
  );
  const [from, to] = [artifactReport(ends.parent), artifactReport(ends.child)];
  if (options.json) printJson({ action, parent: from, child: to });
  else print(oneLine(`${DONE[action]} ${artifactName(from)} → ${artifactName(to)}`));
}
