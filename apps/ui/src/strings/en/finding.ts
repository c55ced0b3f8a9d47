export const finding = {
  find: {
    title: "Find in chat",
    position: (at: number, total: number): string => `${at} of ${total}`,
    none: "No matches",
    searching: "Searching…",
    previous: "Previous match",
    next: "Next match",
    close: "Close find",
  },
  earlier: {
    failed: "Earlier messages could not be loaded.",
    retry: "Try again",
  },
};
