import { messageOf } from '@throughline/core/errors';
import { reportStep } from './report-step.ts';
import { reviewStep } from './review-step.ts';
import { annotate } from './runner.ts';

(process.argv[2] === 'review' ? reviewStep : reportStep)().catch((error: unknown) => {
  annotate('error', messageOf(error));
  process.exitCode = 1;
});
