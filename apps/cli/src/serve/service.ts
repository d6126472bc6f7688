import type { Service } from '@throughline/api/operation';
import type { Project } from '@throughline/runtime/project';
import { createLog } from '@throughline/runtime/serve';
import { version } from '../../../../package.json';

export function serviceOf({ backend, context, contextFor, settings }: Project): Service {
  return { backend, context, contextFor, version, log: createLog(settings.logLevel) };
}
