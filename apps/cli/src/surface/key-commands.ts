import { type Command, toggle } from "./command.ts";
import { REPORT_FLAGS } from "./shared-flags.ts";

export const KEY_COMMANDS = {
  "keys status": {
    about: "Say what protects the saved keys",
    flags: REPORT_FLAGS,
    examples: ["tiller keys"],
  },
  "keys lock": {
    about: "Lock them with a passphrase, which is asked for if there is none yet",
    flags: { "discard-unreadable": toggle("Give up the keys that cannot be decrypted here"), ...REPORT_FLAGS },
    examples: ["tiller keys lock"],
  },
  "keys unlock": {
    about: "Unlock those of a running gateway, or else check the passphrase",
    flags: REPORT_FLAGS,
    examples: ["tiller keys unlock --gateway http://127.0.0.1:4000"],
  },
  "keys change-passphrase": {
    about: "Change the passphrase. In a script, the new one comes from stdin",
    flags: REPORT_FLAGS,
    examples: ["tiller keys change-passphrase"],
  },
  "keys remove-passphrase": {
    about: "Remove the passphrase, and keep the keys",
    flags: REPORT_FLAGS,
    examples: ["tiller keys remove-passphrase"],
  },
  "keys forget": {
    about: "If the passphrase is lost: delete it with every saved key, and nothing else",
    flags: { yes: toggle("Confirm it"), ...REPORT_FLAGS },
    examples: ["tiller keys forget --yes"],
  },
} satisfies Record<string, Command>;
