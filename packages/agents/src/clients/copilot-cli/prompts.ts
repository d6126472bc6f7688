import { withoutElements } from '../../steps/fields.ts';

const ADDED_BY_CLIENT = ['system_notification', 'system_reminder', 'ide_selection', 'ide_opened_file'];

/** Versions that name no source pass on a background agent's news as the user's message. */
export function ownWords(content: string): string | null {
  return withoutElements(content, ADDED_BY_CLIENT).trim() || null;
}
