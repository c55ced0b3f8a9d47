export const composing = {};
