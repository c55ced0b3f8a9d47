export const keys = {
  help: "Model keys and headers, keys for the web, and MCP credentials and sign-ins are saved encrypted. With a passphrase they travel with the data folder and open on any computer.",
  loading: "Looking at how your keys are saved…",
  storage: {
    keychain: "Keys are encrypted under a key in this computer's keychain. Another computer asks for them again.",
    file: "Only a file in the data folder protects your keys. On a USB stick that is no protection: set a passphrase.",
    passphrase: "Keys are encrypted under your passphrase.",
  },
  locked: "Your keys are locked. Chats and models that need no key still work.",
  unlocked: "Your keys are unlocked until Tiller closes.",
  needed: "That needs your keys, which are locked. Try again and enter your passphrase.",
  unreadable: (n: number): string =>
    `Saved keys that cannot be decrypted here: ${n}. Unlock the keychain, or enter them again. The computer that saved them can still read them.`,
  discards: (n: number): string =>
    `Saved keys that cannot be decrypted here will be deleted: ${n}. To keep them, set the passphrase on the computer that saved them.`,
  lock: "Lock now",
  unlock: "Unlock",
  unlockTitle: "Unlock your keys",
  unlockHelp: "They stay unlocked until Tiller closes.",
  lost: "I lost it",
  forgetTitle: "Lost your passphrase?",
  forgetHelp:
    "It cannot be recovered. You can delete it with every saved key and sign-in, and enter those again. Your chats, profiles and settings stay.",
  forget: "Delete the keys",
  passphrase: "Passphrase",
  fields: { current: "Current passphrase", next: "New passphrase", again: "Repeat the new passphrase" },
  nextHelp: "A few unrelated words are strong and easy to remember.",
  tooShort: (n: number): string => `Use at least ${n} characters.`,
  differs: "The two passphrases differ.",
  wrong: "That is not the passphrase. Try again.",
  actions: {
    set: {
      title: "Set a passphrase",
      help: "Tiller asks for it once after each start. If you lose it, you lose the saved keys and nothing else.",
    },
    change: {
      title: "Change the passphrase",
      help: "Copies of the data folder that you made earlier still open with the old one.",
    },
    remove: {
      title: "Remove the passphrase",
      help: "Your keys stay. This computer's keychain then protects them, or only a file if there is no keychain.",
    },
  },
} as const;
