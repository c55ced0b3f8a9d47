// Plain values, apart from the schemas so that using one does not load zod.

export const MODES = ["read-only", "ask", "edits", "auto"] as const;
export type Mode = (typeof MODES)[number];

/** The questions that `--yes` does not answer, and that `--allow` does. */
export const GUARDS = ["secrets", "outside", "host"] as const;
export type Guard = (typeof GUARDS)[number];

/** The longest message that a user can send, in UTF-16 code units. */
export const MAX_MESSAGE_CHARS = 1_000_000;

/** The longest RPC line, in bytes. */
export const MAX_RPC_LINE_BYTES = 64 * 1024 * 1024;

/** A timer that is set for longer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** How much of a blob's hash the model is given as its id, for `read_output`. */
export const BLOB_ID_DIGITS = 16;

/** Where a command runs, from the least access to the most. `network` is the sandbox with the network open. */
export const ACCESS_LEVELS = ["sandbox", "network", "host"] as const;
export type Access = (typeof ACCESS_LEVELS)[number];

export const ACCEPTANCE_MODES = ["auto", "always", "off"] as const;
export const SUBAGENT_MODES = ["smart", "on", "off"] as const;

/** A page of the log begins with a turn or, in a long turn, with a step whose number is a multiple of this. */
export const STEPS_PER_SECTION = 50;

export const RUN_LOG_FORMAT = "tiller-run-log";
/** Raised only for a change that an older reader would misread. New types and fields need none. */
export const RUN_LOG_VERSION = 1;

/** How many paths one `files.locate` takes. */
export const MAX_LOCATED_PATHS = 200;
