export const library = {
  pinned: "Pinned",
  noFolder: "No folder",
  unseen: "Finished, not seen yet",
  menu: "More for this chat",
  newChatIn: (folder: string): string => `New chat in ${folder}`,
  search: {
    label: "Search chats",
    clear: "Clear the search",
    searching: "Searching…",
    indexing: "Still reading older chats…",
    none: "No chat has these words. Try fewer.",
    found: (chats: number): string => (chats === 1 ? "1 chat" : `${chats} chats`),
    more: (chats: number): string => `The first ${chats} chats. Add a word to narrow it down.`,
    matches: (messages: number): string => `${messages} messages match`,
  },
  /** In a chat's own menu. */
  short: { rename: "Rename…", pin: "Pin", unpin: "Unpin", export: "Export to Markdown…", delete: "Delete…" },
  /** In the palette and the app's menus. */
  actions: {
    rename: "Rename chat…",
    pin: "Pin chat",
    unpin: "Unpin chat",
    export: "Export chat to Markdown…",
    delete: "Delete chat…",
    next: "Next chat",
    previous: "Previous chat",
  },
  rename: { title: "Rename chat", field: "Title", submit: "Rename" },
  delete: {
    title: "Delete this chat?",
    help: "Its messages, logs and undo history are erased, also from Tiller's backups. This cannot be undone.",
    filesStay: "Files in your folder stay as they are.",
    running: "It is still working, and will be stopped.",
    scratch: (count: number): string =>
      count === 1
        ? "Its scratch folder is deleted too, with the 1 item in it. Copy out what you want to keep."
        : `Its scratch folder is deleted too, with the ${count} items in it. Copy out what you want to keep.`,
    submit: "Delete",
    unfinished: (reason: string): string =>
      `The chat is deleted, but some of its data could not be erased yet. Tiller keeps trying. ${reason}`,
  },
  notifications: {
    label: "Notifications",
    blocked: "This browser blocks Tiller's notifications. Allow them in its settings for this site.",
    waiting: "Tiller is waiting for your answer.",
    idle: "The turn has ended. See how it went.",
    interrupted: "The turn was interrupted.",
  },
};
