export const EXIT = { completed: 0, failed: 1, usage: 2, limit: 3, verification: 4, cancelled: 130 } as const;
