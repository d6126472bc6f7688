export const MAX_ID_LENGTH = 512;
/** The most that GraphQL's `Int` holds. */
export const MAX_INTEGER = 2 ** 31 - 1;
/** In one list of a step. */
export const MAX_PATHS = 10_000;
