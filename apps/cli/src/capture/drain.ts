import { adviceFor, linger } from '@throughline/runtime/drainer';
import { refresh } from '@throughline/runtime/refresh';
import { print } from '../shell/output.ts';
import { withProject } from '../shell/project.ts';

export async function runDrain(options: { linger?: boolean; advise?: string }): Promise<void> {
  const { advise } = options;
  if (options.linger) return linger({ cwd: process.cwd() });
  if (!advise) return withProject(refresh);
  const advice = await withProject((project) => adviceFor(project, advise));
  if (advice) print(advice);
}
