import { CONVENTION_LABELS } from '@throughline/core/conventions';

export const HOW_TO_WRITE_ONE = `No requirements were found. To write one, start a heading in docs/prd.md with an id:

  ## US-01 Cart total
  The cart shows the sum of its lines, with tax.

Then cite US-01 in a prompt, a design, a commit message or a comment.
These are read as they are: ${CONVENTION_LABELS.join(', ')}.`;
