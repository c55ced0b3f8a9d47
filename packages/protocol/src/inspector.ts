export const MAX_LOCATED_PATHS = 200;
